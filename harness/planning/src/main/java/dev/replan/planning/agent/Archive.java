package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.MutableState;
import dev.replan.planning.State;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Saves or loads values. Each call is given the present value and returns the one to keep, so one
 * method describes a class's part of a save in both directions.
 */
final class Archive {
  private static final int PAYLOAD_BITS = 7;
  private static final int MORE = 1 << PAYLOAD_BITS;

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final @Nullable ByteBuffer in;

  /** The game's objects, which the save refers to by place. */
  private final List<Object> objects;

  private @Nullable Task task;

  Archive(@Nullable ByteBuffer in, List<Object> objects) {
    this.in = in;
    this.objects = objects;
  }

  boolean isLoading() {
    return in != null;
  }

  byte[] bytes() {
    return out.toByteArray();
  }

  /** Sets the task whose states and actions follow. */
  void use(Task current) {
    task = current;
  }

  /** Numbers are zigzag varints, as in Protocol Buffers, so that small ones take one byte. */
  long number(long value) {
    if (in == null) {
      long rest = (value << 1) ^ (value >> (Long.SIZE - 1));
      for (; rest >>> PAYLOAD_BITS != 0; rest >>>= PAYLOAD_BITS) {
        out.write((int) (rest & (MORE - 1)) | MORE);
      }
      out.write((int) rest);
      return value;
    }
    long bits = 0;
    int part = MORE;
    for (int shift = 0; (part & MORE) != 0; shift += PAYLOAD_BITS) {
      part = in.get();
      bits |= (long) (part & (MORE - 1)) << shift;
    }
    return (bits >>> 1) ^ -(bits & 1);
  }

  int integer(int value) {
    return Math.toIntExact(number(value));
  }

  boolean flag(boolean value) {
    return number(value ? 1 : 0) != 0;
  }

  double real(double value) {
    return Double.longBitsToDouble(
        Long.reverse(number(Long.reverse(Double.doubleToLongBits(value)))));
  }

  /** Text goes char by char, which keeps any string exactly. */
  String text(String value) {
    StringBuilder text = new StringBuilder();
    for (int i = 0, length = integer(value.length()); i < length; i++) {
      text.append((char) integer(isLoading() ? 0 : value.charAt(i)));
    }
    return text.toString();
  }

  void bits(BitSet bits, int size) {
    List<Integer> set = list(bits.get(0, size).stream().boxed().toList(), 0, this::integer);
    bits.clear();
    set.forEach(bits::set);
  }

  /** Transfers a list. On loading, {@code blank} stands in for each present value. */
  <T> List<T> list(List<T> values, T blank, UnaryOperator<T> element) {
    List<T> result = new ArrayList<>();
    for (int i = 0, size = integer(values.size()); i < size; i++) {
      result.add(element.apply(isLoading() ? blank : values.get(i)));
    }
    return result;
  }

  State state(StateView value) {
    long[] words = new long[value.wordCount()];
    value.copyWords(words, 0);
    Arrays.setAll(words, i -> number(words[i]));
    MutableState state = value.mutableCopy();
    state.loadWords(words, 0);
    return state.snapshot();
  }

  List<Action> actions(List<Action> values) {
    List<Integer> numbers = list(values.stream().map(Action::index).toList(), 0, this::integer);
    return numbers.stream().map(Objects.requireNonNull(task).actions()::get).toList();
  }

  @Nullable Object object(@Nullable Object value) {
    if (value != null && !isLoading()) {
      objects.add(value);
    }
    int place = integer(value == null ? -1 : objects.size() - 1);
    return place < 0 ? null : objects.get(place);
  }
}
