package dev.replan.adapters.program;

import dev.replan.pddl.plan.PlanStep;
import dev.replan.pddl.write.GroundPddl;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The PDDL that a program reads and writes.
 *
 * @param lacks those of {@link #FEATURES} that it does not understand
 * @param respells whether it swaps hyphens and underscores in the names of its plan
 * @param unitCosts whether it is handed the problem without its metric, so that it counts steps
 */
record Dialect(Set<String> lacks, boolean respells, boolean unitCosts) {
  private static final String NUMBERS = "numeric-fluents";

  static final List<String> FEATURES =
      List.of(
          "action-costs",
          "summed-costs",
          "negative-preconditions",
          "disjunctive-preconditions",
          "conditional-effects",
          "derived-predicates",
          NUMBERS);

  /** How a feature shows in a user's files, whose requirements often claim too much or little. */
  private static final Map<String, Pattern> SIGNS =
      new TreeMap<>(
          Map.of(
              "action-costs", opening("increase"),
              "disjunctive-preconditions", opening("or|imply|exists"),
              "conditional-effects", opening("when"),
              "derived-predicates", opening(":derived")));

  private static final Pattern NUMERIC =
      Pattern.compile(
          "(?i)\\(\\s*((decrease|assign|scale-up|scale-down|[<>]=?)\\s*\\(|increase\\s*\\((?!\\s*total-cost\\s*\\)))");
  private static final Pattern ACTION = Pattern.compile("(?i)\\(\\s*:action\\s");
  private static final Pattern METRIC =
      Pattern.compile("(?i)\\(\\s*:metric\\s+minimize\\s*(\\([^()]*\\)|[^()\\s]+)\\s*\\)");
  private static final Pattern COMMENT = Pattern.compile(";.*");
  private static final Pattern NAME = Pattern.compile("[^\\s()]+");

  /** A program that lacks costs is given none, and counts steps. */
  GroundPddl.Costs costs() {
    return lacks.contains("action-costs") ? GroundPddl.Costs.OMIT : GroundPddl.Costs.KEEP;
  }

  Optional<String> refusal(GroundPddl task) {
    if (lacks.contains(NUMBERS) && task.requirements().contains(":fluents")) {
      return Optional.of(refusal(NUMBERS));
    }
    return FEATURES.stream()
        .filter(feature -> lacks.contains(feature) && task.requirements().contains(":" + feature))
        .findFirst()
        .map(Dialect::refusal);
  }

  Optional<String> refusal(GroundPddl.Texts files) {
    String text = lacks.isEmpty() ? "" : code(files);
    boolean numeric = NUMERIC.matcher(text).find();
    if (numeric && lacks.contains(NUMBERS)) {
      return Optional.of(refusal(NUMBERS));
    }
    return SIGNS.entrySet().stream()
        .filter(sign -> !(numeric && sign.getKey().equals("action-costs")))
        .filter(sign -> lacks.contains(sign.getKey()) && sign.getValue().matcher(text).find())
        .findFirst()
        .map(sign -> refusal(sign.getKey()))
        .or(() -> summedCosts(text));
  }

  GroundPddl.Texts adapt(GroundPddl.Texts files) {
    if (!unitCosts) {
      return files;
    }
    String problem = COMMENT.matcher(files.problem()).replaceAll("");
    return new GroundPddl.Texts(files.domain(), METRIC.matcher(problem).replaceAll(""));
  }

  private Optional<String> summedCosts(String text) {
    Pattern increase = opening("increase");
    boolean uses =
        lacks.contains("summed-costs")
            && METRIC.matcher(text).find()
            && ACTION
                .splitAsStream(text)
                .anyMatch(one -> increase.matcher(one).results().count() > 1);
    return uses
        ? Optional.of("an action has several increase effects, which this planner does not add up")
        : Optional.empty();
  }

  private static String refusal(String feature) {
    return "the task uses :" + feature + ", which this planner does not read";
  }

  /** Spells each name as the files do, where only one name of theirs can be meant. */
  List<PlanStep> restoreNames(List<PlanStep> steps, GroundPddl.Texts files) {
    if (!respells) {
      return steps;
    }
    Map<String, Set<String>> spellings = new HashMap<>();
    NAME.matcher(code(files).toLowerCase(Locale.ROOT))
        .results()
        .map(MatchResult::group)
        .forEach(name -> spellings.computeIfAbsent(plain(name), key -> new HashSet<>()).add(name));
    return steps.stream()
        .map(
            step ->
                new PlanStep(
                    restore(step.action(), spellings),
                    step.arguments().stream().map(name -> restore(name, spellings)).toList()))
        .toList();
  }

  private static String restore(String name, Map<String, Set<String>> spellings) {
    Set<String> candidates = spellings.getOrDefault(plain(name), Set.of());
    return candidates.size() == 1 ? candidates.iterator().next() : name;
  }

  private static String plain(String name) {
    return name.replace('_', '-');
  }

  private static String code(GroundPddl.Texts files) {
    return COMMENT.matcher(files.domain() + '\n' + files.problem()).replaceAll("");
  }

  private static Pattern opening(String keywords) {
    return Pattern.compile("\\(\\s*(?:" + keywords + ")\\s*\\(", Pattern.CASE_INSENSITIVE);
  }
}
