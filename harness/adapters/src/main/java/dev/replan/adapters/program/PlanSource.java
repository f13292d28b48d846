package dev.replan.adapters.program;

import dev.replan.adapters.internal.process.CallFolder;
import dev.replan.config.TextFiles;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a program leaves its plan. */
sealed interface PlanSource {
  /** Returns the text of each plan that the program left, newest first. Reading one may fail. */
  List<Supplier<String>> find(CallFolder folder, String stdout);

  /** A file, or NAME.1, NAME.2 and so on, as the competition has it. */
  record InFile(String name) implements PlanSource {
    private static final int MAX_MEGABYTES = 32;
    private static final int MOST_READ = 100;

    @Override
    public List<Supplier<String>> find(CallFolder folder, String stdout) {
      return newestFirst(folder).stream()
          .<Supplier<String>>map(file -> () -> TextFiles.read(file, MAX_MEGABYTES, ';'))
          .toList();
    }

    List<Path> newestFirst(CallFolder folder) {
      return folder.names().stream()
          .filter(file -> file.startsWith(name) && isNumbering(file.substring(name.length())))
          .filter(file -> folder.file(file).isFile())
          .sorted(
              Comparator.comparingInt(String::length)
                  .thenComparing(Comparator.naturalOrder())
                  .reversed())
          .limit(MOST_READ)
          .map(folder.path()::resolve)
          .toList();
    }

    private static boolean isNumbering(String suffix) {
      return suffix.isEmpty() || suffix.matches("\\.\\d+");
    }
  }

  /** Standard output, from the line after the last {@code after} up to {@code before}. */
  record Between(Pattern after, Optional<Pattern> before) implements PlanSource {
    @Override
    public List<Supplier<String>> find(CallFolder folder, String stdout) {
      return after
          .matcher(stdout)
          .results()
          .reduce((earlier, later) -> later)
          .map(heading -> stdout.substring(heading.end()).replaceFirst(".*", ""))
          .flatMap(this::cutEnd)
          .<List<Supplier<String>>>map(text -> List.of(() -> text))
          .orElse(List.of());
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
    public List<Supplier<String>> find(CallFolder folder, String stdout) {
      List<String> steps = stdout.lines().filter(STEP.asMatchPredicate()).toList();
      return steps.isEmpty() ? List.of() : List.of(() -> String.join("\n", steps));
    }
  }
}
