package dev.replan.report.section;

import static dev.replan.report.section.ClaimsWords.FAILS;
import static dev.replan.report.section.ClaimsWords.HOLDS;
import static dev.replan.report.section.ClaimsWords.PARTLY;
import static dev.replan.report.section.ClaimsWords.UNCLEAR;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.FactorColumn;
import dev.replan.report.statistics.Analysis;
import dev.replan.report.statistics.Pair;
import dev.replan.report.statistics.PaperStanding;
import dev.replan.report.statistics.Rate;
import dev.replan.report.statistics.SuccessModel;
import dev.replan.report.statistics.SuccessModel.TermTest;
import dev.replan.report.statistics.TimeHsd;
import dev.replan.report.table.Cell;
import dev.replan.report.table.Numbers;
import dev.replan.report.table.Table;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** The claims of Barták et al. (2013), each tested on this run's episodes. */
public final class ClaimsSection {
  private static final String GREEDY = "greedy";

  private record ClaimCheck(String verdict, String evidence) {}

  private static final ClaimCheck UNTESTED =
      new ClaimCheck(ClaimsWords.UNTESTED, "The run lacks the episodes.");

  private final Analysis total;
  private final Map<String, Analysis> classes;
  private final List<String> planners;
  private final List<List<Cell>> rows = new ArrayList<>();
  private final Map<String, Set<String>> verdicts = new LinkedHashMap<>();

  public ClaimsSection(Analysis total, Map<String, Analysis> classes) {
    this.total = total;
    this.classes = classes;
    this.planners = total.data().where(row -> row.thinking().calls() > 0).agents();
    testAll();
  }

  /** Tells whether episodes have the paper's interference and at least its two smaller classes. */
  public static boolean hasPapersDesign(Dataset episodes) {
    return episodes.levels(FactorColumn.DELAY).equals(List.of(0.5, 1.5, 3.0))
        && episodes.levels(FactorColumn.IMPACT).equals(List.of(0.05, 0.1, 0.2))
        && episodes.levels(FactorColumn.FRIENDLINESS).equals(List.of(0.0, 0.15, 0.3, 0.5, 0.7))
        && episodes.byClass().keySet().containsAll(List.of("small", "medium"));
  }

  /** Says whether the paper reproduces. */
  public String summary() {
    return ClaimsWords.summary(verdicts);
  }

  public Section section() {
    var table =
        new Table(
            "claims",
            "The claims of Barták et al. (2013) in this run, by the paper's own tests. A claim holds if the difference has"
                + " its direction and p < 0.05, and does not hold if it is significant the other"
                + " way. Each planning agent is judged on its own.",
            List.of("Claim", "Agent", "Verdict", "Evidence"),
            rows);
    return new Section("The paper's claims", List.of(new Block.Tabular(table)));
  }

  private void testAll() {
    Optional<PaperStanding> hostile =
        standing(total.data().where(row -> FactorColumn.FRIENDLINESS.of(row) == 0));
    Optional<PaperStanding> calm =
        standing(total.data().where(row -> FactorColumn.DELAY.of(row) == 3));
    claim("Planners win on small maps", planners, a -> wins(a, standing("small"), planners));
    claim("Planners win at friendliness 0", planners, a -> wins(a, hostile, planners));
    claim("Planners win at delay 3 s", planners, a -> wins(a, calm, planners));
    claim("Greedy wins on 13x13", List.of(GREEDY), a -> wins(a, standing("13x13"), List.of(a)));
    claim(
        "Shorter delays help Greedy and Inactive",
        List.of(GREEDY, "inactive"),
        agent -> shorterDelays(agent, true));
    List<String> hurt = new ArrayList<>(planners);
    hurt.add("random");
    claim("Shorter delays hurt planners and Random", hurt, agent -> shorterDelays(agent, false));
    claim("Successful planners are faster than Greedy", planners, this::fasterThanGreedy);
    String delay = "Delay matters more than impact";
    claim(delay, List.of("all together"), all -> delayOverImpact(total.effects()));
    claim(delay, planners, a -> delayOverImpact(new SuccessModel(episodes(a)).effects()));
  }

  private void claim(String claim, List<String> agents, Function<String, ClaimCheck> test) {
    if (agents.isEmpty()) {
      add(claim, "none", UNTESTED);
    }
    agents.forEach(agent -> add(claim, agent, test.apply(agent)));
  }

  private void add(String claim, String agent, ClaimCheck finding) {
    verdicts.computeIfAbsent(claim, any -> new HashSet<>()).add(finding.verdict());
    rows.add(
        List.of(claim, agent, finding.verdict(), finding.evidence()).stream()
            .map(Cell::text)
            .toList());
  }

  /** Compares an agent with the best agent that is not on its side. */
  private static ClaimCheck wins(String agent, Optional<PaperStanding> among, List<String> side) {
    return among
        .filter(standing -> standing.includes(agent))
        .flatMap(
            standing ->
                standing.ranking().stream()
                    .filter(other -> !side.contains(other))
                    .findFirst()
                    .map(rival -> compare(standing, agent, rival, group -> "for " + group)))
        .orElse(UNTESTED);
  }

  private ClaimCheck shorterDelays(String agent, boolean help) {
    Dataset episodes = episodes(agent);
    SortedMap<String, Rate> rates = new TreeMap<>();
    episodes
        .by(FactorColumn.DELAY)
        .forEach((delay, rows) -> rates.put(FactorColumn.label(delay), Rate.of(rows)));
    if (rates.size() < 2) {
      return UNTESTED;
    }
    List<String> delays =
        episodes.levels(FactorColumn.DELAY).stream().map(FactorColumn::label).toList();
    String shortest = delays.get(0);
    String longest = delays.get(delays.size() - 1);
    return compare(
        PaperStanding.modelled(
            rates, SuccessModel.comparingLevels(episodes, FactorColumn.DELAY).contrasts()),
        help ? shortest : longest,
        help ? longest : shortest,
        delay -> "at " + delay + " s");
  }

  private static ClaimCheck compare(
      PaperStanding standing, String better, String worse, Function<String, String> where) {
    return new ClaimCheck(
        standing.beats(better, worse) ? HOLDS : standing.beats(worse, better) ? FAILS : UNCLEAR,
        "%s %s, %s %s (%s)"
            .formatted(
                Numbers.fixed(standing.rate(better).value(), 2),
                where.apply(better),
                Numbers.fixed(standing.rate(worse).value(), 2),
                where.apply(worse),
                Numbers.pClause(standing.p(better, worse))));
  }

  /** Goes class by class, because times of different map sizes cannot be pooled. */
  private ClaimCheck fasterThanGreedy(String planner) {
    var pair = new Pair(planner, GREEDY);
    List<String> ratios = new ArrayList<>();
    int faster = 0;
    int slower = 0;
    for (Map.Entry<String, Analysis> worldClass : classes.entrySet()) {
      for (TimeHsd.Difference found : worldClass.getValue().times()) {
        if (found.pair().equals(pair) || found.pair().equals(pair.reversed())) {
          double log = (found.pair().equals(pair) ? 1 : -1) * found.logRatio().value();
          boolean significant = found.p() < PaperStanding.LEVEL;
          faster += significant && log < 0 ? 1 : 0;
          slower += significant && log > 0 ? 1 : 0;
          ratios.add(
              Numbers.fixed(Math.exp(log), 2)
                  + (significant ? " " : " (n.s.) ")
                  + worldClass.getKey());
        }
      }
    }
    if (ratios.isEmpty()) {
      return UNTESTED;
    }
    String partly = faster > 0 ? PARTLY : slower > 0 ? FAILS : UNCLEAR;
    return new ClaimCheck(
        faster == ratios.size() ? HOLDS : partly,
        "time over Greedy's: " + String.join(", ", ratios));
  }

  /** The two deviances are only compared; neither test is nested in the other. */
  private static ClaimCheck delayOverImpact(List<TermTest> effects) {
    Optional<TermTest> delay = effects.stream().filter(e -> e.term().equals("delay")).findFirst();
    Optional<TermTest> impact = effects.stream().filter(e -> e.term().equals("impact")).findFirst();
    if (delay.isEmpty() || impact.isEmpty()) {
      return UNTESTED;
    }
    boolean larger = delay.get().deviance() > impact.get().deviance();
    double p = (larger ? delay : impact).get().p();
    return new ClaimCheck(
        p >= PaperStanding.LEVEL ? UNCLEAR : larger ? HOLDS : FAILS,
        "deviance %s for delay, %s for impact (the larger has %s)"
            .formatted(
                Numbers.fixed(delay.get().deviance(), 1),
                Numbers.fixed(impact.get().deviance(), 1),
                Numbers.pClause(p)));
  }

  private Dataset episodes(String agent) {
    return total.data().where(row -> row.agent().equals(agent)).distinct();
  }

  private Optional<PaperStanding> standing(String worldClass) {
    return Optional.ofNullable(classes.get(worldClass))
        .map(
            found ->
                PaperStanding.modelled(Rate.byAgent(found.data().distinct()), found.contrasts()));
  }

  private static Optional<PaperStanding> standing(Dataset episodes) {
    return episodes.size() == 0
        ? Optional.empty()
        : Optional.of(PaperStanding.modelled(episodes.distinct()));
  }
}
