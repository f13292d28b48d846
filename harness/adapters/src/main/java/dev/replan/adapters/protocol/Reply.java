package dev.replan.adapters.protocol;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.replan.config.Names;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * A program's answer. Reading a value of the wrong form throws a {@link ProgramFault}.
 *
 * @param nanos the wall time from the sending of the message to the end of this answer
 */
public record Reply(JsonObject body, long nanos) {
  private static final double MOST_UNITS = 1e15;

  /** Returns which of these keys the answer has. */
  public String oneOf(String... keys) {
    List<String> found = Stream.of(keys).filter(this::has).toList();
    if (found.size() != 1) {
      throw malformed("needs exactly one of the keys " + String.join(", ", keys));
    }
    return found.get(0);
  }

  public String text(String key) {
    if (body.get(key) instanceof JsonPrimitive value && value.isString()) {
      return value.getAsString();
    }
    throw malformed("needs text under '" + key + "'");
  }

  public List<String> texts(String key) {
    JsonElement list = body.get(key);
    if (!list.isJsonArray()
        || !list.getAsJsonArray().asList().stream()
            .allMatch(item -> item instanceof JsonPrimitive value && value.isString())) {
      throw malformed("needs a list of texts under '" + key + "'");
    }
    return list.getAsJsonArray().asList().stream().map(JsonElement::getAsString).toList();
  }

  public long whole(String key, long min, long max) {
    double value = number(key).orElse(Double.NaN);
    if (!(value >= min && value <= max && value == Math.rint(value))) {
      throw malformed("needs a whole number from %d to %d under '%s'".formatted(min, max, key));
    }
    return (long) value;
  }

  /** Returns the work that the program reports, such as tokens. */
  public OptionalLong units() {
    return has("units")
        ? OptionalLong.of(whole("units", 0, (long) MOST_UNITS))
        : OptionalLong.empty();
  }

  /** Returns the longest that a wait may last. */
  double waitSeconds() {
    if (body.get("wait").equals(new JsonPrimitive(true))) {
      return Double.POSITIVE_INFINITY;
    }
    double seconds = number("wait").orElse(-1);
    if (seconds < 0) {
      throw malformed("needs true, or seconds that are not negative, under 'wait'");
    }
    return seconds;
  }

  /** Checks the answer to {@link Message#hello}. */
  public void requireSameProtocol() {
    if (number("protocol").orElse(0) != Message.VERSION) {
      throw malformed("needs \"protocol\": " + Message.VERSION + ", which this Replan speaks");
    }
  }

  public boolean has(String key) {
    return body.has(key) && !body.get(key).isJsonNull();
  }

  private OptionalDouble number(String key) {
    return body.get(key) instanceof JsonPrimitive value && value.isNumber()
        ? OptionalDouble.of(value.getAsDouble())
        : OptionalDouble.empty();
  }

  private ProgramFault malformed(String cause) {
    return new ProgramFault("the answer " + Names.quote(body.toString()) + " " + cause);
  }
}
