package dev.replan.report.statistics;

import java.util.List;
import java.util.Optional;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.DecompositionSolver;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.linear.SingularValueDecomposition;

/** The plane of the paper's Figure 2: least squares through an agent's rate in each cell. */
public record Plane(String agent, double intercept, double delay, double friendliness) {
  private static final int COEFFICIENTS = 3;

  /** Returns nothing if the agent's cells lie on one line. */
  static Optional<Plane> fit(String agent, List<GridCell> grid) {
    List<GridCell> cells =
        grid.stream()
            .filter(cell -> cell.standing().includes(agent))
            .filter(cell -> !Double.isNaN(cell.delay() + cell.friendliness()))
            .toList();
    if (cells.size() < COEFFICIENTS) {
      return Optional.empty();
    }
    double[][] predictors =
        cells.stream()
            .map(cell -> new double[] {1, cell.delay(), cell.friendliness()})
            .toArray(double[][]::new);
    var decomposition = new SingularValueDecomposition(MatrixUtils.createRealMatrix(predictors));
    if (decomposition.getInverseConditionNumber() < 1e-10) {
      return Optional.empty();
    }
    double[] rates = cells.stream().mapToDouble(c -> c.standing().rate(agent).value()).toArray();
    DecompositionSolver solver = decomposition.getSolver();
    RealVector fit = solver.solve(new ArrayRealVector(rates));
    return Optional.of(new Plane(agent, fit.getEntry(0), fit.getEntry(1), fit.getEntry(2)));
  }
}
