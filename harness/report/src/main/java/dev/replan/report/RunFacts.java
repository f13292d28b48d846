package dev.replan.report;

import dev.replan.report.section.TellingSection;
import java.util.List;
import java.util.Map;

/**
 * What a report says that the episodes alone do not tell.
 *
 * @param planned how many episodes the finished run has, or 0 if that is not known
 * @param paper whether the run has the paper's design, so that its claims can be tested
 * @param cautions what the store knows that bears on every figure
 * @param provenance labels and values, in the order to show them
 */
public record RunFacts(
    String name,
    long planned,
    boolean paper,
    List<String> cautions,
    List<Map.Entry<String, String>> provenance,
    TellingSection.Replays replays) {
  /** For episodes whose run is not at hand. */
  public RunFacts(
      String name,
      long planned,
      boolean paper,
      List<String> cautions,
      List<Map.Entry<String, String>> provenance) {
    this(name, planned, paper, cautions, provenance, TellingSection.Replays.ELSEWHERE);
  }
}
