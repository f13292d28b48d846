package dev.replan.adapters.program;

import dev.replan.config.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How a program is called.
 *
 * @param arguments with the placeholders still in them
 * @param groundArguments what follows the arguments when the task is one that Replan wrote
 * @param variables added to the environment
 * @param files what the arguments name beside the program, such as a script
 */
record Command(
    Executable executable,
    List<String> arguments,
    List<String> groundArguments,
    Map<String, String> variables,
    List<Path> files) {
  static final String DOMAIN = "domain.pddl";
  static final String PROBLEM = "problem.pddl";
  static final String PLAN = "plan.out";

  /** Puts the names of a call's files in place of their placeholders. */
  static String fill(String word) {
    return word.replace("{domain}", DOMAIN).replace("{problem}", PROBLEM).replace("{plan}", PLAN);
  }

  boolean mentions(String placeholder) {
    return arguments.stream().anyMatch(word -> word.contains(placeholder));
  }

  /** Returns all words of a call, without the placeholders filled in. */
  List<String> words(boolean ground) {
    List<String> words = executable.launcher();
    words.addAll(arguments);
    words.addAll(ground ? groundArguments : List.of());
    return words;
  }

  /** Says what keeps the command from running, if anything does. */
  Optional<String> missing() {
    return executable
        .missing()
        .or(
            () ->
                files.stream()
                    .filter(file -> !Files.isRegularFile(file))
                    .findFirst()
                    .map(
                        file ->
                            file + (Files.exists(file) ? " is not a file" : " does not exist")));
  }

  /** Returns the command as a shell would take it, without the values of its environment. */
  String shown() {
    return Shell.words(words(true).stream().map(new Secrets(variables)::hide).toList());
  }
}
