package dev.replan.report;

import dev.replan.report.Filters.Setting;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.section.AnswerSection;
import dev.replan.report.section.Block;
import dev.replan.report.section.BreakEvenSection;
import dev.replan.report.section.ClaimsSection;
import dev.replan.report.section.ConditionsSection;
import dev.replan.report.section.OutcomesSection;
import dev.replan.report.section.Section;
import dev.replan.report.section.Selection;
import dev.replan.report.section.SuccessSection;
import dev.replan.report.section.TellingSection;
import dev.replan.report.section.TestsSection;
import dev.replan.report.section.ThinkingSection;
import dev.replan.report.section.TimeSection;
import dev.replan.report.statistics.Analysis;
import dev.replan.report.statistics.Caveats;
import dev.replan.report.table.Cell;
import dev.replan.report.table.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Decides which sections a report has, and in what order. */
final class Contents {
  private static final List<Function<Selection, Section>> FILTERED =
      List.of(
          BreakEvenSection::of,
          SuccessSection::of,
          TimeSection::of,
          ConditionsSection::of,
          ThinkingSection::of);
  private static final Block NOTHING = new Block.Note("No episode that counts is selected.");

  /** A section as it reads unfiltered, and as it reads under the settings that change it. */
  record Part(Section section, Map<Setting, List<Block>> variants) {}

  private final RunFacts facts;
  private final Selection everything;
  private final Filters filters;
  private final Map<String, Analysis> classes = new LinkedHashMap<>();
  private final Optional<Analysis> total;
  private final List<String> warnings;

  Contents(Dataset episodes, RunFacts facts) {
    this.facts = facts;
    everything = Selection.everything(episodes);
    filters = Filters.of(everything);
    warnings = DataNotes.warnings(everything, facts);
    Dataset data = everything.data();
    data.byClass().forEach((name, rows) -> classes.put(Selection.label(name), Analysis.of(rows)));
    total =
        classes.size() == 1
            ? classes.values().stream().findFirst()
            : data.size() == 0 ? Optional.empty() : Optional.of(Analysis.of(data));
  }

  Filters filters() {
    return filters;
  }

  /** Returns each class's analysis, then the total's. */
  Map<String, Analysis> analyses() {
    Map<String, Analysis> analyses = new LinkedHashMap<>(classes);
    total.ifPresent(analysis -> analyses.put(Selection.ALL, analysis));
    return analyses;
  }

  private Section answer() {
    List<Block> blocks = new ArrayList<>();
    total.ifPresentOrElse(
        analysis -> blocks.addAll(AnswerSection.of(analysis, classes).blocks()),
        () -> blocks.add(new Block.Text("There is no answer: every episode ended in an error.")));
    warnings.forEach(note -> blocks.add(new Block.Note(note)));
    return new Section(AnswerSection.TITLE, blocks);
  }

  Layout layout() {
    return new Layout(answer(), filtered(), closing());
  }

  private List<Part> filtered() {
    List<Part> parts = new ArrayList<>();
    if (total.isPresent()) {
      FILTERED.forEach(section -> parts.add(part(section, Selection::data)));
    }
    parts.add(part(OutcomesSection::of, Selection::withErrors));
    total.ifPresent(analysis -> parts.add(tests(analysis)));
    return parts.stream().filter(part -> !part.section().blocks().isEmpty()).toList();
  }

  private List<Section> closing() {
    List<List<Cell>> lines =
        facts.provenance().stream()
            .map(line -> List.of(Cell.text(line.getKey()), Cell.text(line.getValue())))
            .toList();
    var provenance =
        new Table("provenance", "How these results were made.", List.of("Item", "Value"), lines);
    List<Section> sections = new ArrayList<>();
    if (facts.paper()) {
      total.ifPresent(analysis -> sections.add(ClaimsSection.of(analysis, classes)));
    }
    sections.add(TellingSection.of(everything, facts.folder()));
    sections.add(new Section("Notes", notes().stream().<Block>map(Block.Note::new).toList()));
    sections.add(new Section("Provenance", List.of(new Block.Tabular(provenance))));
    return sections.stream().filter(section -> !section.blocks().isEmpty()).toList();
  }

  List<String> warnings() {
    return warnings;
  }

  /** Returns every note. A class's note is not repeated if the total has it too. */
  List<String> notes() {
    List<String> notes = new ArrayList<>(warnings);
    notes.addAll(DataNotes.missingColumns(everything.withErrors()));
    List<String> common = total.map(Caveats::of).orElse(List.of());
    notes.addAll(common);
    classes.forEach(
        (name, analysis) ->
            Caveats.of(analysis).stream()
                .filter(note -> !common.contains(note))
                .forEach(note -> notes.add("Class " + name + ": " + note)));
    return notes;
  }

  private Part part(Function<Selection, Section> section, Function<Selection, Dataset> needed) {
    Section unfiltered = section.apply(everything);
    Map<Setting, List<Block>> variants = new LinkedHashMap<>();
    filters
        .selections()
        .forEach(
            (setting, selection) -> {
              if (!setting.equals(Setting.NONE)) {
                boolean empty = needed.apply(selection).size() == 0;
                variants.put(setting, empty ? List.of(NOTHING) : section.apply(selection).blocks());
              }
            });
    return new Part(unfiltered, variants);
  }

  private Part tests(Analysis all) {
    Map<Setting, List<Block>> variants = new LinkedHashMap<>();
    for (int c = 0; c < filters.classes().size(); c++) {
      Analysis analysis = classes.get(filters.classes().get(c));
      variants.put(
          new Setting(c + 1, 0),
          analysis == null ? List.of(NOTHING) : TestsSection.of(analysis).blocks());
    }
    return new Part(TestsSection.of(all), variants);
  }
}
