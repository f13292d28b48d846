package dev.replan.report.figure;

import dev.replan.report.table.Numbers;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * An axis with its length in pixels.
 *
 * @param share how far along a value lies, from 0 to 1
 * @param numeric whether it is an axis of numbers, which has a line
 */
record Ruler(
    String title, double length, List<Notch> notches, DoubleUnaryOperator share, boolean numeric) {
  /** A labelled value. */
  record Notch(double value, String label) {}

  static Ruler of(Panel.Scale scale, double length) {
    DoubleUnaryOperator stretch = scale.logarithmic() ? Math::log10 : value -> value;
    double from = stretch.applyAsDouble(scale.min());
    double end = stretch.applyAsDouble(scale.max());
    double span = end > from ? end - from : 1;
    double step = scale.logarithmic() ? Math.ceil(span / 7) : roundStep(span / 5);
    // The allowance keeps a notch at either end from being lost to rounding.
    double first = Math.ceil(from / step - 1e-9);
    List<Notch> notches =
        IntStream.rangeClosed(0, (int) (Math.floor((from + span) / step + 1e-9) - first))
            .mapToDouble(i -> (first + i) * step)
            .map(at -> scale.logarithmic() ? Math.pow(10, at) : at)
            .mapToObj(value -> new Notch(value, Numbers.significant(value, 10)))
            .toList();
    return new Ruler(
        scale.label(), length, notches, v -> (stretch.applyAsDouble(v) - from) / span, true);
  }

  /** Name n has the value n, and so many pixels around it. */
  static Ruler of(Panel.Categories categories, double each) {
    List<String> names = categories.names();
    int count = Math.max(1, names.size());
    List<Notch> notches =
        IntStream.range(0, names.size()).mapToObj(i -> new Notch(i, names.get(i))).toList();
    return new Ruler(categories.label(), each * count, notches, v -> (v + 0.5) / count, false);
  }

  Ruler reversed() {
    return new Ruler(title, length, notches, share.andThen(part -> 1 - part), numeric);
  }

  double pixels(double value) {
    return length * share.applyAsDouble(value);
  }

  private static double roundStep(double least) {
    double decade = Math.pow(10, Math.floor(Math.log10(least)));
    return DoubleStream.of(1, 2, 5, 10)
        .map(multiple -> multiple * decade)
        .filter(step -> step >= least * 0.8)
        .findFirst()
        .orElseThrow();
  }
}
