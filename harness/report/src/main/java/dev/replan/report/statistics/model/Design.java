package dev.replan.report.statistics.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A model matrix of zeros and ones: an intercept, then a column for every level of every term but
 * its first. A column that earlier ones already span is left out, as R does.
 */
final class Design {
  private static final double ALIASED = 1e-7;

  private final int[][] ones;
  private final int rank;

  /** Takes, for each term, every cell's level, counted from 0. */
  Design(int cells, List<int[]> terms) {
    int[] offsets = new int[terms.size() + 1];
    offsets[0] = 1;
    for (int t = 0; t < terms.size(); t++) {
      offsets[t + 1] = offsets[t] + Arrays.stream(terms.get(t)).max().orElse(0);
    }
    int[][] all = new int[cells][];
    Arrays.setAll(all, cell -> columnsOf(cell, terms, offsets));
    int[] renumbered = independentColumns(all, offsets[terms.size()]);
    ones = new int[cells][];
    Arrays.setAll(
        ones,
        cell -> Arrays.stream(all[cell]).map(c -> renumbered[c]).filter(c -> c >= 0).toArray());
    rank = Arrays.stream(renumbered).max().orElseThrow() + 1;
  }

  int rank() {
    return rank;
  }

  /** Returns X b for one cell. */
  double predict(int cell, double[] coefficients) {
    double sum = 0;
    for (int column : ones[cell]) {
      sum += coefficients[column];
    }
    return sum;
  }

  /** Returns X' v. */
  double[] project(double[] values) {
    double[] sums = new double[rank];
    for (int cell = 0; cell < ones.length; cell++) {
      for (int column : ones[cell]) {
        sums[column] += values[cell];
      }
    }
    return sums;
  }

  /** Returns X' W X. */
  double[][] crossProduct(double[] weights) {
    return crossProduct(ones, rank, weights);
  }

  private static double[][] crossProduct(int[][] ones, int width, double[] weights) {
    double[][] product = new double[width][width];
    for (int cell = 0; cell < ones.length; cell++) {
      for (int i : ones[cell]) {
        for (int j : ones[cell]) {
          product[i][j] += weights[cell];
        }
      }
    }
    return product;
  }

  private static int[] columnsOf(int cell, List<int[]> terms, int[] offsets) {
    IntStream.Builder columns = IntStream.builder().add(0);
    for (int t = 0; t < terms.size(); t++) {
      if (terms.get(t)[cell] > 0) {
        columns.add(offsets[t] + terms.get(t)[cell] - 1);
      }
    }
    return columns.build().toArray();
  }

  /** Eliminates column by column; one with nothing left on the diagonal gets the number -1. */
  private static int[] independentColumns(int[][] ones, int width) {
    double[] unit = new double[ones.length];
    Arrays.fill(unit, 1);
    double[][] rest = crossProduct(ones, width, unit);
    List<Integer> kept = new ArrayList<>();
    for (int pivot = 0; pivot < width; pivot++) {
      if (rest[pivot][pivot] > ALIASED) {
        kept.add(pivot);
        for (int i = pivot + 1; i < width; i++) {
          double multiple = rest[i][pivot] / rest[pivot][pivot];
          for (int j = pivot + 1; j < width; j++) {
            rest[i][j] -= multiple * rest[pivot][j];
          }
        }
      }
    }
    return IntStream.range(0, width).map(kept::indexOf).toArray();
  }
}
