package dev.replan.cli;

import dev.replan.config.Quantities;
import java.time.Duration;
import java.util.function.Function;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Lets options take the same spellings as files do. */
final class Converters {
  private Converters() {}

  /** Runs a parser whose {@link IllegalArgumentException} holds a message for the user. */
  static <T> T parse(String text, Function<String, T> parser) {
    try {
      return parser.apply(text);
    } catch (IllegalArgumentException e) {
      throw new TypeConversionException(e.getMessage());
    }
  }

  static final class ToDuration implements ITypeConverter<Duration> {
    @Override
    public Duration convert(String text) {
      return Duration.ofNanos(Math.round(parse(text, Quantities::seconds) * 1e9));
    }
  }

  static final class ToBytes implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      return parse(text, Quantities::bytes);
    }
  }
}
