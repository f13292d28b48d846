package dev.replan.report.statistics.model;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.math3.random.SobolSequenceGenerator;
import org.apache.commons.math3.special.Erf;

/** Unit vectors that cover a sphere evenly, the same ones every time. */
final class Directions {
  private static final int FEW_DIMENSIONS = 6;
  private static final int MANY_DIMENSIONS = 15;
  // A report needs the same small set dozens of times. The large ones would fill the memory.
  private static final Map<Integer, List<double[]>> KEPT = new ConcurrentHashMap<>();

  private Directions() {}

  /**
   * Returns a number of directions that keeps the error of a p-value to a few in 10,000. The work
   * for each grows with the square of the dimensions, so many dimensions settle for a few in 1,000.
   */
  static int count(int dimensions) {
    if (dimensions > MANY_DIMENSIONS) {
      return 1 << 12;
    }
    return dimensions == 1 ? 1 : dimensions <= FEW_DIMENSIONS ? 1 << 16 : 1 << 18;
  }

  static void forEach(int dimensions, Consumer<double[]> reader) {
    if (dimensions <= FEW_DIMENSIONS) {
      KEPT.computeIfAbsent(dimensions, unused -> generate(dimensions).toList()).forEach(reader);
    } else {
      generate(dimensions).forEach(reader);
    }
  }

  private static Stream<double[]> generate(int dimensions) {
    var sobol = new SobolSequenceGenerator(dimensions);
    // Half a step keeps the points off the cube's faces and off its centre.
    double shift = 0.5 / Math.max(2, count(dimensions));
    return Stream.generate(() -> onSphere(sobol.nextVector(), shift)).limit(count(dimensions));
  }

  /** Independent normal coordinates point in every direction alike. */
  private static double[] onSphere(double[] point, double shift) {
    double squares = 0;
    for (int i = 0; i < point.length; i++) {
      point[i] = Erf.erfInv(2 * (point[i] + shift) - 1);
      squares += point[i] * point[i];
    }
    double length = Math.sqrt(squares);
    for (int i = 0; i < point.length; i++) {
      point[i] /= length;
    }
    return point;
  }
}
