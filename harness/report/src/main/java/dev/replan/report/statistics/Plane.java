package dev.replan.report.statistics;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.FactorColumn;
import dev.replan.report.dataset.FactorLevels;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.linear.SingularValueDecomposition;

/** The plane of the paper's Figure 2: least squares through an agent's rate in each cell. */
public record Plane(String agent, double intercept, double delay, double friendliness) {
  private static final int COEFFICIENTS = 3;
  private static final List<FactorColumn> AXES =
      List.of(FactorColumn.DELAY, FactorColumn.FRIENDLINESS);

  /** Takes the agent's episodes. Returns nothing if their cells lie on one line. */
  static Optional<Plane> fit(String agent, Dataset episodes) {
    Map<FactorLevels, Dataset> cells = episodes.by(AXES);
    cells.keySet().removeIf(levels -> levels.byName().size() < AXES.size());
    if (cells.size() < COEFFICIENTS) {
      return Optional.empty();
    }
    double[][] predictors =
        cells.keySet().stream()
            .map(cell -> new double[] {1, cell.get(AXES.get(0)), cell.get(AXES.get(1))})
            .toArray(double[][]::new);
    var decomposition = new SingularValueDecomposition(MatrixUtils.createRealMatrix(predictors));
    if (decomposition.getInverseConditionNumber() < 1e-10) {
      return Optional.empty();
    }
    double[] rates = cells.values().stream().mapToDouble(rows -> Rate.of(rows).value()).toArray();
    RealVector fit = decomposition.getSolver().solve(new ArrayRealVector(rates));
    return Optional.of(new Plane(agent, fit.getEntry(0), fit.getEntry(1), fit.getEntry(2)));
  }
}
