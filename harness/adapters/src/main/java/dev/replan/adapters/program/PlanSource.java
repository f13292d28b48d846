package dev.replan.adapters.program;

import dev.replan.adapters.internal.process.CallFolder;
import dev.replan.config.TextFiles;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a program leaves its plan. */
sealed interface PlanSource {
  /** Returns the plan's text, or nothing if the program left none. */
  Optional<String> find(CallFolder folder, String stdout);

  /** A file, or the highest of NAME.1, NAME.2 and so on, as the competition has it. */
  record InFile(String name) implements PlanSource {
    private static final int MAX_MEGABYTES = 32;

    @Override
    public Optional<String> find(CallFolder folder, String stdout) {
      return newest(folder).map(file -> TextFiles.read(file, MAX_MEGABYTES, ';'));
    }

    Optional<Path> newest(CallFolder folder) {
      return folder.names().stream()
          .filter(file -> file.startsWith(name) && isNumbering(file.substring(name.length())))
          .max(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
          .filter(file -> folder.file(file).isFile())
          .map(folder.path()::resolve);
    }

    private static boolean isNumbering(String suffix) {
      return suffix.isEmpty() || suffix.matches("\\.\\d+");
    }
  }

  /** Standard output, from the line after the last {@code after} up to {@code before}. */
  record Between(Pattern after, Optional<Pattern> before) implements PlanSource {
    @Override
    public Optional<String> find(CallFolder folder, String stdout) {
      return after
          .matcher(stdout)
          .results()
          .reduce((earlier, later) -> later)
          .map(heading -> stdout.substring(heading.end()).replaceFirst(".*", ""))
          .flatMap(this::cutEnd);
    }

    private Optional<String> cutEnd(String rest) {
      if (before.isEmpty()) {
        return Optional.of(rest);
      }
      Matcher end = before.get().matcher(rest);
      return end.find() ? Optional.of(rest.substring(0, end.start())) : Optional.empty();
    }
  }

  /** Every line of standard output that is one step in brackets, numbered or not. */
  record BracketedLines() implements PlanSource {
    private static final Pattern STEP =
        Pattern.compile(
            "\\s*+(?:[\\d.]++:?\\s*+)?\\([^()]++\\)\\s*+(?:\\[[^\\]]*+]\\s*+)?(?:;.*)?");

    @Override
    public Optional<String> find(CallFolder folder, String stdout) {
      List<String> steps = stdout.lines().filter(STEP.asMatchPredicate()).toList();
      return steps.isEmpty() ? Optional.empty() : Optional.of(String.join("\n", steps));
    }
  }
}
