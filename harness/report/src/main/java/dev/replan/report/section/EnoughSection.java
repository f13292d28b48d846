package dev.replan.report.section;

import dev.replan.report.statistics.Analysis;
import dev.replan.report.statistics.Contest;
import dev.replan.report.statistics.Outlook;
import dev.replan.report.statistics.Pair;
import dev.replan.report.statistics.PairedLead;
import dev.replan.report.table.Cell;
import dev.replan.report.table.Numbers;
import dev.replan.report.table.Table;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** For each open verdict: what the run could have found, and what would settle it. */
public final class EnoughSection {
  private static final String TITLE = "How much is enough?";

  private EnoughSection() {}

  public static Section of(Analysis analysis) {
    List<List<Cell>> rows = analysis.contest().outlooks().stream().map(EnoughSection::row).toList();
    if (rows.isEmpty()) {
      return new Section(TITLE, List.of());
    }
    List<String> headings =
        List.of(
            "Agent",
            "Against",
            "Difference",
            "Could find",
            "Maps",
            "Maps needed",
            "Repeats",
            "Repeats needed",
            "Add");
    return new Section(
        TITLE,
        List.of(
            new Block.Text(
                "These verdicts on success are open. To find a difference is to name its winner in four runs of five."
                    + " What is needed is for the difference that was seen, or for 0.01 if that is more; half of that"
                    + " difference takes about four times the maps. Repeats average out luck, but not how maps differ, and"
                    + " few maps may seem to agree when they do not, so more maps are the surer way."),
            new Block.Tabular(
                new Table("enough", "What would settle each open verdict.", headings, rows))));
  }

  /**
   * Returns a sentence on the open verdict that keeps the best agent from winning, if there is one.
   */
  public static Optional<Block> sentence(Contest contest) {
    List<String> leaders = contest.success().leaders();
    if (leaders.size() < 2) {
      return Optional.empty();
    }
    Pair pair = contest.success().on(leaders.get(0), leaders.get(1)).pair();
    return contest.outlooks().stream()
        .filter(outlook -> outlook.pair().equals(pair))
        .findFirst()
        .map(
            outlook ->
                new Block.Text(
                    "Between %s and %s, %s. %s"
                        .formatted(
                            leaders.get(0), leaders.get(1), reach(outlook), advice(outlook))));
  }

  /** Names what to add, in a few words. */
  public static String remedy(Outlook outlook) {
    String more = outlook.repeatsNeeded().isPresent() ? "maps or repeats" : "maps";
    return outlook.lead().evidence().unsettled() > 0 ? "mend failed calls, then " + more : more;
  }

  private static String reach(Outlook outlook) {
    return outlook.detectable().isPresent()
        ? "this run could have found a difference of "
            + points(outlook.detectable().orElseThrow())
            + " or more"
        : "this run is too small to find any difference";
  }

  private static String advice(Outlook outlook) {
    PairedLead.Evidence evidence = outlook.lead().evidence();
    String maps =
        outlook.mapsNeeded().isPresent()
            ? (outlook.lead().test().isPresent() ? "about " : "at least ")
                + Words.count(outlook.mapsNeeded().orElseThrow(), "map")
            : "100,000 maps or more";
    String repeats =
        outlook.repeatsNeeded().isPresent()
            ? ", or, if the maps agree as well as they seem to, about %s in place of %s"
                .formatted(
                    Words.count(outlook.repeatsNeeded().orElseThrow(), "repeat"), outlook.repeats())
            : "; more repeats alone cannot be counted on";
    return "%s of %s would take %s in place of %s%s."
        .formatted(
            evidence.unsettled() > 0 ? "Once no planner call fails, finding one" : "Finding one",
            points(outlook.target()),
            maps,
            evidence.maps(),
            repeats);
  }

  private static String points(double share) {
    return Numbers.fixed(100 * share, 1) + " points";
  }

  private static List<Cell> row(Outlook outlook) {
    return List.of(
        Cell.text(outlook.pair().first()),
        Cell.text(outlook.pair().second()),
        Cell.number(outlook.lead().difference(), 3),
        outlook.detectable().isPresent()
            ? Cell.number(outlook.detectable().orElseThrow(), 3)
            : new Cell.Figure("none", false),
        Cell.count(outlook.lead().evidence().maps()),
        count(outlook.mapsNeeded()),
        Cell.count(outlook.repeats()),
        count(outlook.repeatsNeeded()),
        Cell.text(remedy(outlook)));
  }

  private static Cell count(OptionalInt count) {
    return count.isPresent() ? Cell.count(count.orElseThrow()) : Cell.EMPTY;
  }
}
