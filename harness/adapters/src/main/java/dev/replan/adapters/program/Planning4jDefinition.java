package dev.replan.adapters.program;

import com.google.gson.Gson;
import dev.replan.adapters.internal.planning4j.Planning4jMain;
import dev.replan.adapters.internal.planning4j.Planning4jServer;
import dev.replan.adapters.program.OutcomeRule.Meaning;
import dev.replan.config.Setting;
import dev.replan.config.TextFiles;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns an entry with the key {@code planning4j} into a command that runs the bridge. */
final class Planning4jDefinition {
  private static final List<String> KEYS =
      List.of(
          "planning4j",
          "pack",
          "programs",
          "class",
          "description",
          "environment",
          "lacks",
          "gives-up-silently",
          "time-limit",
          "memory-limit",
          "output-limit",
          "start-limit",
          "alive",
          "lifted");

  /** Planning4J throws the first when SGPlan or Probe ends its search without a plan. */
  private static final List<OutcomeRule> RULES =
      List.of(
          rule("Could not find the planner output solution file", Meaning.GAVE_UP),
          rule("OutOfMemoryError: Java heap space", Meaning.OUT_OF_MEMORY),
          rule("^" + Planning4jMain.FAULT, Meaning.FAILED));

  private Planning4jDefinition() {}

  static ProgramDefinition read(String name, Setting entry, List<OutcomeRule> proofs) {
    entry.allowOnly(KEYS);
    List<String> choice = choice(entry);
    Optional<Setting> alive = entry.find("alive").filter(Setting::flag);
    if (alive.isPresent() && entry.find("class").isEmpty()) {
      throw alive
          .get()
          .error(
              "only a 'class' can stay alive; the planners of the pack are programs that end with each call");
    }
    Path folder = entry.get("planning4j").path().toAbsolutePath();
    List<Path> jars = jars(folder, entry);

    List<String> words = new ArrayList<>(Executable.java());
    if (alive.isPresent()) {
      words.addAll(List.of("-cp", classPath(jars, Planning4jServer.class, Gson.class)));
      words.addAll(List.of(Planning4jServer.class.getName(), choice.get(1)));
    } else {
      words.addAll(
          List.of("-XX:TieredStopAtLevel=1", "-cp", classPath(jars, Planning4jMain.class)));
      words.addAll(List.of(Planning4jMain.class.getName(), "{domain}", "{problem}", "{plan}"));
      words.addAll(choice);
    }
    Executable executable =
        jars.isEmpty()
            ? Executable.absent(folder + " holds no jars; put Planning4J's and its libraries there")
            : Executable.at(Path.of(words.get(0)));
    Command command =
        new Command(
            executable,
            words.subList(1, words.size()),
            List.of(),
            CommandReader.variables(entry.entries()),
            jars);

    ProgramDefinition stated = new DefinitionReader(entry.entries()).read(name, command);
    List<OutcomeRule> rules = new ArrayList<>(proofs);
    rules.addAll(RULES);
    return new ProgramDefinition(
        name,
        stated.description().isEmpty() ? choice.get(1) + " in Planning4J" : stated.description(),
        command,
        new Dialect(stated.dialect().lacks(), true, false),
        stated.classifier().withRules(rules),
        stated.limits(),
        stated.alive(),
        stated.lifted());
  }

  private static OutcomeRule rule(String output, Meaning means) {
    Pattern pattern = Pattern.compile(output, Pattern.MULTILINE);
    return new OutcomeRule(Set.of(1), Optional.of(pattern), means, "");
  }

  private static List<String> choice(Setting entry) {
    Optional<Setting> pack = entry.find("pack");
    if (pack.isPresent() == entry.find("class").isPresent()) {
      throw entry.error("name either a planner of Planning4J's 'pack' or a 'class' of your own");
    }
    if (pack.isEmpty()) {
      return List.of("class", entry.get("class").text());
    }
    return entry
        .find("programs")
        .map(folder -> List.of("installed", pack.get().text(), "" + folder.path().toAbsolutePath()))
        .orElse(List.of("pack", pack.get().text()));
  }

  private static List<Path> jars(Path folder, Setting entry) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".jar")).sorted().toList();
    } catch (IOException e) {
      throw entry.error(folder + ": " + TextFiles.reason(e));
    }
  }

  private static String classPath(List<Path> jars, Class<?>... bridge) {
    return Stream.concat(Stream.of(bridge).map(Planning4jDefinition::jarOf), jars.stream())
        .map(Path::toString)
        .collect(Collectors.joining(File.pathSeparator));
  }

  private static Path jarOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException("the bridge's own jar has no path", e);
    }
  }
}
