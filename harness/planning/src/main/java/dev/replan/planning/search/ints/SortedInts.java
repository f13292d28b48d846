package dev.replan.planning.search.ints;

import java.util.Arrays;

/** Sets of ints as arrays in rising order. */
public final class SortedInts {
  private SortedInts() {}

  public static int[] union(int[] first, int[] second) {
    int[] result = new int[first.length + second.length];
    int size = 0;
    int j = 0;
    for (int item : first) {
      for (; j < second.length && second[j] <= item; j++) {
        if (second[j] < item) {
          result[size++] = second[j];
        }
      }
      result[size++] = item;
    }
    System.arraycopy(second, j, result, size, second.length - j);
    return Arrays.copyOf(result, size + second.length - j);
  }

  public static int[] intersection(int[] first, int[] second) {
    int[] result = new int[Math.min(first.length, second.length)];
    int size = 0;
    int j = 0;
    for (int item : first) {
      while (j < second.length && second[j] < item) {
        j++;
      }
      if (j < second.length && second[j] == item) {
        result[size++] = item;
      }
    }
    return Arrays.copyOf(result, size);
  }
}
