package dev.replan.report;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.FactorColumn;
import dev.replan.report.section.AnswerSection;
import dev.replan.report.section.Block;
import dev.replan.report.section.BreakEvenSection;
import dev.replan.report.section.ChosenEpisodes;
import dev.replan.report.section.ClaimsSection;
import dev.replan.report.section.ConditionsSection;
import dev.replan.report.section.EnoughSection;
import dev.replan.report.section.FactorsSection;
import dev.replan.report.section.MeasuresSection;
import dev.replan.report.section.MethodsSection;
import dev.replan.report.section.OutcomesSection;
import dev.replan.report.section.Section;
import dev.replan.report.section.SuccessSection;
import dev.replan.report.section.SweepSection;
import dev.replan.report.section.TellingSection;
import dev.replan.report.section.TestsSection;
import dev.replan.report.section.ThinkingSection;
import dev.replan.report.section.TimeSection;
import dev.replan.report.section.VerdictsSection;
import dev.replan.report.statistics.Analysis;
import dev.replan.report.statistics.Caveats;
import dev.replan.report.statistics.Contest;
import dev.replan.report.statistics.Verdicts;
import dev.replan.report.table.Cell;
import dev.replan.report.table.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import java.util.stream.Stream;

/** Decides which sections a report has, and in what order. */
final class Contents {
  private static final int MANY_AGENTS = 20;
  private static final List<Function<ChosenEpisodes, Section>> FILTERED =
      List.of(
          BreakEvenSection::of,
          SweepSection::of,
          SuccessSection::of,
          TimeSection::of,
          MeasuresSection::of,
          ConditionsSection::of,
          FactorsSection::of,
          ThinkingSection::of,
          OutcomesSection::of);
  private static final List<Function<Analysis, Section>> BY_CLASS =
      List.of(VerdictsSection::of, EnoughSection::of, TestsSection::of);

  /**
   * A section as it reads unfiltered, and as it reads under the settings that change it.
   *
   * @param variants by the setting's key
   * @param classOnly whether the other filters leave it alone
   */
  record Part(Section section, Map<String, List<Block>> variants, boolean classOnly) {}

  private final RunFacts facts;
  private final ChosenEpisodes everything;
  private final Filters filters;
  private final Map<String, Analysis> classes = new LinkedHashMap<>();
  private final Analysis total;
  private final List<String> warnings;

  Contents(Dataset episodes, RunFacts facts) {
    this.facts = facts;
    everything = ChosenEpisodes.everything(episodes);
    filters = Filters.of(everything);
    warnings = DataNotes.warnings(everything, facts);
    List<ChosenEpisodes.ClassGroup> groups = everything.groups();
    // The work grows with the square of the agents. With few, more cores would mostly cost memory.
    List<Analysis> analyses =
        everything.keys().size() > MANY_AGENTS
            ? analyseAtOnce(groups)
            : groups.stream().map(this::analyse).toList();
    for (int i = 0; i < everything.classes().size(); i++) {
      classes.put(groups.get(i).name(), analyses.get(i));
    }
    total = analyses.get(groups.size() - 1);
  }

  /** A thread more than there are cores keeps them all busy while the last group is analysed. */
  private List<Analysis> analyseAtOnce(List<ChosenEpisodes.ClassGroup> groups) {
    var pool = new ForkJoinPool(Runtime.getRuntime().availableProcessors() + 1);
    try {
      return pool.submit(() -> groups.parallelStream().map(this::analyse).toList()).join();
    } finally {
      pool.shutdown();
    }
  }

  /** Also works out the verdicts that the sections will ask of the group, which it keeps. */
  private Analysis analyse(ChosenEpisodes.ClassGroup group) {
    Contest contest = group.contest();
    contest.atShorterTimeouts(Verdicts::winner);
    contest.outlooks();
    contest.time();
    everything.grid().cells(contest).values().forEach(Contest::success);
    for (FactorColumn factor : everything.variedFactors()) {
      contest.by(List.of(factor)).values().forEach(Contest::success);
    }
    return Analysis.of(contest);
  }

  Filters filters() {
    return filters;
  }

  /** Returns the files of {@code statistics/}. */
  List<Table> statistics() {
    Map<String, Analysis> analyses = new LinkedHashMap<>(classes);
    analyses.put(ChosenEpisodes.ALL, total);
    return StatisticsFiles.of(analyses, everything);
  }

  PageOutline layout() {
    Optional<ClaimsSection> claims =
        facts.paper() ? Optional.of(new ClaimsSection(total, classes)) : Optional.empty();
    return new PageOutline(answer(claims), filtered(), closing(claims));
  }

  List<String> warnings() {
    return warnings;
  }

  /** Returns every note. A class's note is not repeated if the total has it too. */
  List<String> notes() {
    List<String> notes = new ArrayList<>(warnings);
    notes.addAll(DataNotes.columns(everything.data()));
    List<String> common = Caveats.of(total);
    notes.addAll(common);
    classes.forEach(
        (name, analysis) ->
            Caveats.of(analysis).stream()
                .filter(note -> !common.contains(note))
                .forEach(note -> notes.add("Class " + name + ": " + note)));
    return notes;
  }

  /** The question of this kind of run comes before who wins. */
  private Section answer(Optional<ClaimsSection> claims) {
    List<Block> blocks = new ArrayList<>();
    BreakEvenSection.summary(everything).map(Block.Text::new).ifPresent(blocks::add);
    claims.map(ClaimsSection::summary).map(Block.Text::new).ifPresent(blocks::add);
    blocks.addAll(AnswerSection.of(everything).blocks());
    EnoughSection.sentence(total.contest()).ifPresent(blocks::add);
    warnings.forEach(note -> blocks.add(new Block.Note(note)));
    return new Section(AnswerSection.TITLE, blocks);
  }

  private List<Part> filtered() {
    return Stream.concat(FILTERED.stream().map(this::part), BY_CLASS.stream().map(this::byClass))
        .filter(part -> !part.section().blocks().isEmpty())
        .toList();
  }

  private List<Section> closing(Optional<ClaimsSection> claims) {
    List<List<Cell>> lines =
        facts.provenance().stream()
            .map(line -> List.of(Cell.text(line.getKey()), Cell.text(line.getValue())))
            .toList();
    var provenance =
        new Table("provenance", "How these results were made.", List.of("Item", "Value"), lines);
    List<Section> sections = new ArrayList<>();
    claims.map(ClaimsSection::section).ifPresent(sections::add);
    sections.add(TellingSection.of(everything, facts.replays()));
    sections.add(MethodsSection.of(everything, facts.paper(), facts.provenance(), warnings));
    sections.add(new Section("Notes", notes().stream().<Block>map(Block.Note::new).toList()));
    sections.add(new Section("Provenance", List.of(new Block.Tabular(provenance))));
    return sections.stream().filter(section -> !section.blocks().isEmpty()).toList();
  }

  private Part part(Function<ChosenEpisodes, Section> section) {
    Section unfiltered = section.apply(everything);
    Map<String, List<Block>> variants = new LinkedHashMap<>();
    filters
        .selections()
        .forEach(
            (setting, selection) -> {
              if (!setting.isUnfiltered() && !unfiltered.blocks().isEmpty()) {
                variants.put(setting.key(), section.apply(selection).blocks());
              }
            });
    return new Part(unfiltered, variants, false);
  }

  private Part byClass(Function<Analysis, Section> section) {
    Map<String, List<Block>> variants = new LinkedHashMap<>();
    for (String name : filters.followedClasses()) {
      Analysis analysis = Objects.requireNonNull(classes.get(name));
      variants.put(Integer.toString(variants.size() + 1), section.apply(analysis).blocks());
    }
    return new Part(section.apply(total), variants, true);
  }
}
