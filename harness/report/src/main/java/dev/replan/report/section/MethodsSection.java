package dev.replan.report.section;

import dev.replan.config.Quantities;
import dev.replan.lab.breakeven.Ladder;
import dev.replan.lab.catalog.Version;
import dev.replan.report.dataset.Column;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.EpisodeRow;
import dev.replan.report.dataset.FactorColumn;
import dev.replan.report.statistics.Contest;
import dev.replan.report.statistics.PairedLead;
import dev.replan.report.statistics.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A paragraph for a paper, on the run's design, its tests and the versions that made it. */
public final class MethodsSection {
  private static final int MOST_LISTED = 12;
  private static final String PAPERS_TESTS =
      "The claims of Barták et al. (2013) were checked with that paper's tests, which take episodes"
          + " for independent: Tukey contrasts and likelihood-ratio tests in a binomial GLM of"
          + " success, and Tukey's HSD on the log time of successes.";
  private static final String BREAK_EVEN =
      "The break-even latency is where an isotonic fit to the planning agent's lead at each latency"
          + " reaches 0, interpolated on a logarithmic scale.";
  private static final String MANY_WARNINGS = "The report's notes list faults in the episodes.";

  /** The lines of the provenance that the paragraph quotes, and the words that lead to each. */
  private static final List<Map.Entry<String, String>> QUOTED =
      List.of(
          Map.entry("Replan", "Replan "),
          Map.entry("Build", "build "),
          Map.entry("Java", ""),
          Map.entry("System", ""),
          Map.entry("Plugins", "the plugins "),
          Map.entry("Seed", "the seed "));

  private MethodsSection() {}

  /** Takes what else a reader must know, such as that the run is not finished. */
  public static Section of(
      ChosenEpisodes everything,
      boolean paper,
      List<Map.Entry<String, String>> provenance,
      List<String> warnings) {
    Contest total = everything.total().contest();
    List<String> sentences = new ArrayList<>(design(everything));
    sentences.addAll(tests(total));
    BreakEvenSection.summary(everything).ifPresent(any -> sentences.add(BREAK_EVEN));
    if (paper) {
      sentences.add(PAPERS_TESTS);
    }
    sentences.addAll(warnings.size() <= MOST_LISTED ? warnings : List.of(MANY_WARNINGS));
    return of(sentences, provenance);
  }

  /** Ends the sentences with the versions. */
  public static Section of(List<String> sentences, List<Map.Entry<String, String>> provenance) {
    List<String> versions = new ArrayList<>();
    for (Map.Entry<String, String> quoted : QUOTED) {
      provenance.stream()
          .filter(line -> line.getKey().equals(quoted.getKey()))
          .forEach(line -> versions.add(quoted.getValue() + line.getValue()));
    }
    List<String> all = new ArrayList<>(sentences);
    if (!versions.isEmpty()) {
      all.add("The run used " + Words.list(versions) + ".");
    }
    all.add("The results were analysed with Replan " + Version.current() + ".");
    return new Section("Methods", List.of(new Block.Passage("methods", String.join(" ", all))));
  }

  private static List<String> design(ChosenEpisodes everything) {
    Dataset data = everything.data();
    List<String> sentences = new ArrayList<>();
    sentences.add(
        "We ran %s (%s) for %s in all%s."
            .formatted(
                Words.count(data.agents().size(), "agent"),
                some(data.agents()),
                Words.count(data.size(), "episode"),
                data.has(Column.MAP) ? ", on " + Words.count(data.mapCount(), "map") : ""));
    List<String> classes = everything.classes().stream().map(MethodsSection::describe).toList();
    if (!classes.isEmpty()) {
      sentences.add(
          (classes.size() > 1 ? "The classes were " : "The class was ") + some(classes) + ".");
    }
    List<String> factors = data.factors().stream().map(factor -> describe(factor, data)).toList();
    if (!factors.isEmpty()) {
      sentences.add(
          "The episodes cover %s of %s."
              .formatted(Words.count(data.by(data.factors()).size(), "condition"), some(factors)));
    }
    if (data.has(Column.REPEAT)) {
      int repeats = data.by(row -> row.trial().repeat()).size();
      sentences.add("Each map and condition had up to " + Words.count(repeats, "repeat") + ".");
    }
    return sentences;
  }

  private static List<String> tests(Contest total) {
    String rates = "An error counts as a loss, and success rates have 95% Wilson intervals.";
    List<PairedLead> leads =
        total.success().all().stream().map(Verdict::lead).flatMap(lead -> lead.stream()).toList();
    if (leads.isEmpty()) {
      return List.of(rates);
    }
    boolean seeds =
        total.data().has(Column.SEED) && leads.stream().allMatch(l -> l.evidence().sharedSeeds());
    String pairing =
        "Agents were compared on episodes paired by "
            + (seeds ? "map, condition and seed" : "map and condition")
            + ", and each map gave one mean difference.";
    if (!total.success().anyTested()) {
      String few = "With fewer than %s maps, no difference was tested.";
      return List.of(rates, pairing, few.formatted(PairedLead.FEWEST_MAPS));
    }
    boolean ladder = Ladder.among(total.byAgent().keySet()).isPresent();
    String test =
        "The n maps' differences were put to Student's two-sided t-test at the 0.05 level. Its"
            + " p-value was multiplied by 1 + 24/n to allow for skew, and adjusted over the pairs of"
            + " agents by Holm's method"
            + (ladder ? ", with more weight on the pairs that hold the rival" : "")
            + "; 95% intervals were widened to match. There was no adjustment across classes or"
            + " conditions.";
    String time = "Times were compared in the same way, with each loss counted at the time-out.";
    return total.hasTimes() ? List.of(rates, pairing, test, time) : List.of(rates, pairing, test);
  }

  private static String describe(ChosenEpisodes.ClassGroup group) {
    Dataset data = group.data();
    List<String> facts = new ArrayList<>();
    if (data.has(Column.MAP)) {
      facts.add(Words.count(data.mapCount(), "map"));
    }
    List<String> timeouts =
        Arrays.stream(data.values(EpisodeRow::timeout))
            .distinct()
            .mapToObj(Quantities::plain)
            .toList();
    if (!timeouts.isEmpty()) {
      facts.add("time-out " + some(timeouts) + " s");
    }
    return group.name() + (facts.isEmpty() ? "" : " (" + String.join(", ", facts) + ")");
  }

  private static String describe(FactorColumn factor, Dataset data) {
    return factor.name()
        + " ("
        + some(data.levels(factor).stream().map(factor::withUnit).toList())
        + ")";
  }

  private static String some(List<String> items) {
    Stream<String> rest =
        items.size() > MOST_LISTED
            ? Stream.of(Words.count(items.size() - MOST_LISTED, "other"))
            : Stream.empty();
    return Words.list(Stream.concat(items.stream().limit(MOST_LISTED), rest).toList());
  }
}
