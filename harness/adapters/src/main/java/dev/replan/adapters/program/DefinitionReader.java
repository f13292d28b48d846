package dev.replan.adapters.program;

import dev.replan.config.Names;
import dev.replan.config.Setting;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Reads the keys of a definition that say how to understand a program's answer. */
final class DefinitionReader {
  static final List<String> KEYS =
      List.of(
          "description",
          "lacks",
          "respells",
          "unit-costs",
          "gives-up-silently",
          "plan",
          "outcomes",
          "evaluations",
          "expansions",
          "time-limit",
          "memory-limit",
          "output-limit",
          "start-limit",
          "alive",
          "lifted");

  /** These say how to read the files and the output that a call leaves. */
  private static final List<String> KEYS_OF_A_RUN =
      List.of(
          "gives-up-silently", "plan", "outcomes", "evaluations", "expansions", "ground-arguments");

  private final Map<String, Setting> keys;

  DefinitionReader(Map<String, Setting> keys) {
    this.keys = keys;
  }

  ProgramDefinition read(String name, Command command) {
    String description = find("description").map(Setting::text).orElse("");
    Dialect dialect = new Dialect(lacks(), flag("respells"), flag("unit-costs"));
    boolean alive = flag("alive");
    for (String key : alive ? KEYS_OF_A_RUN : List.of("start-limit")) {
      Setting value = keys.get(key);
      if (value != null) {
        throw value.error(
            "this is only for a planner " + (alive ? "without" : "with") + " 'alive: true'");
      }
    }
    return new ProgramDefinition(
        name,
        description,
        command,
        dialect,
        classifier(command),
        LimitSettings.read(keys),
        alive,
        find("lifted").map(Setting::flag).orElse(alive));
  }

  private Optional<Setting> find(String key) {
    return Optional.ofNullable(keys.get(key));
  }

  private boolean flag(String key) {
    return find(key).map(Setting::flag).orElse(false);
  }

  private List<Setting> items(String key) {
    return find(key).map(Setting::items).orElse(List.of());
  }

  private Set<String> lacks() {
    Set<String> lacks = new HashSet<>();
    for (Setting item : items("lacks")) {
      String feature = item.text().replaceFirst("^:", "");
      if (!Dialect.FEATURES.contains(feature)) {
        throw item.error(Names.unknown("feature", feature, Dialect.FEATURES));
      }
      lacks.add(feature);
    }
    return lacks;
  }

  private Classifier classifier(Command command) {
    Optional<Setting> plan =
        find("plan")
            .map(
                entry ->
                    entry.allowOnly("file", "after", "before", "skip", "added-step", "anytime"));
    PlanSource source =
        plan.flatMap(DefinitionReader::source)
            .orElse(
                command.mentions("{plan}")
                    ? new PlanSource.InFile(Command.PLAN)
                    : new PlanSource.BracketedLines());
    Optional<Setting> anytime = plan.flatMap(entry -> entry.find("anytime")).filter(Setting::flag);
    if (anytime.isPresent() && !(source instanceof PlanSource.InFile)) {
      throw anytime.get().error("an anytime planner must write its plans to files");
    }
    return new Classifier(
        new PlanReader(
            source,
            plan.flatMap(entry -> entry.find("skip")).map(DefinitionReader::pattern),
            plan.flatMap(entry -> entry.find("added-step")).map(Setting::text),
            anytime.isPresent()),
        items("outcomes").stream().map(DefinitionReader::rule).toList(),
        flag("gives-up-silently"),
        find("evaluations").map(DefinitionReader::counter),
        find("expansions").map(DefinitionReader::counter));
  }

  private static Optional<PlanSource> source(Setting plan) {
    boolean printed = plan.find("after").isPresent() || plan.find("before").isPresent();
    if (!printed) {
      return plan.find("file").map(DefinitionReader::file);
    }
    if (plan.find("file").isPresent()) {
      throw plan.error("a plan is either in a 'file' or printed 'after' some text, not both");
    }
    return Optional.of(
        new PlanSource.Between(
            pattern(plan.get("after")), plan.find("before").map(DefinitionReader::pattern)));
  }

  private static PlanSource file(Setting name) {
    String file = Command.fill(CommandReader.word(name)).replaceFirst("^\\./", "");
    if (file.isEmpty() || file.contains("/")) {
      throw name.error("expected the name of a file in the call's folder, with no folder in front");
    }
    return new PlanSource.InFile(file);
  }

  private static OutcomeRule rule(Setting rule) {
    rule.allowOnly("exit", "output", "means", "say");
    Set<Integer> exits = new HashSet<>();
    for (Setting code : rule.find("exit").map(Setting::items).orElse(List.of())) {
      exits.add((int) code.whole(0, 255));
    }
    Optional<Pattern> output = rule.find("output").map(DefinitionReader::pattern);
    if (exits.isEmpty() && output.isEmpty()) {
      throw rule.error("a rule needs 'exit', 'output' or both");
    }
    return new OutcomeRule(
        exits,
        output,
        rule.get("means").choice(OutcomeRule.Meaning.class),
        rule.find("say").map(say -> say.text().strip()).orElse(""));
  }

  private static Pattern counter(Setting setting) {
    Pattern pattern = pattern(setting);
    if (pattern.matcher("").groupCount() == 0) {
      throw setting.error("the pattern needs a group for the number, as in 'Expanded (\\d+)'");
    }
    return pattern;
  }

  private static Pattern pattern(Setting setting) {
    try {
      return Pattern.compile(setting.text(), Pattern.MULTILINE);
    } catch (PatternSyntaxException e) {
      throw setting.error(
          Names.quote(setting.text()) + " is not a regular expression: " + e.getDescription());
    }
  }
}
