package dev.replan.report.study;

import dev.replan.lab.study.DomainProfile;
import dev.replan.lab.study.Study;
import dev.replan.lab.study.StudyDesigns;
import dev.replan.lab.study.WorldProperty;
import dev.replan.lab.text.SpreadsheetText;
import dev.replan.report.dataset.Dataset;
import dev.replan.report.figure.Colours;
import dev.replan.report.figure.Figure;
import dev.replan.report.figure.Panel;
import dev.replan.report.section.Block;
import dev.replan.report.statistics.Contest;
import dev.replan.report.table.Cell;
import dev.replan.report.table.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Asks which property of a meddled domain predicts an agent's lead over the baseline. */
public final class Predictors {
  private static final int FEWEST_DOMAINS = 10;
  private static final int MOST_PANELS = 2;
  private static final Figure.Key FITTED = key("Fitted domain", 5, Figure.Mark.POINT);
  private static final Figure.Key CHECKED = key("Checked domain", 1, Figure.Mark.POINT);
  private static final Figure.Key LINE = key("Fitted line", 6, Figure.Mark.DASHES);

  private final List<String> agents;
  private final List<DomainProfile> domains;
  private final List<DomainProfile> meddled;
  private final Map<DomainProfile, Contest> contests = new HashMap<>();
  private final Map<String, Map<WorldProperty, Prediction>> predictions = new LinkedHashMap<>();

  public Predictors(Dataset episodes, List<String> agents, List<DomainProfile> domains) {
    this.agents = agents;
    this.domains = domains;
    meddled = domains.stream().filter(one -> one.family().equals(StudyDesigns.MEDDLED)).toList();
    Map<List<String>, Dataset> byDomain =
        episodes.by(
            row ->
                List.of(row.worldClass(), SpreadsheetText.guard(StudyDesigns.domainOf(row.map()))));
    for (DomainProfile domain : domains) {
      Dataset own = byDomain.get(List.of(domain.family(), SpreadsheetText.guard(domain.name())));
      contests.put(domain, new Contest(Objects.requireNonNull(own)));
    }
    if (meddled.size() >= FEWEST_DOMAINS && agents.contains(Study.BASELINE)) {
      agents.stream()
          .filter(agent -> !agent.equals(Study.BASELINE))
          .forEach(agent -> predictions.put(agent, predict(agent)));
    }
  }

  /** Returns the table of domains, and then the prediction or why there is none. */
  public List<Block> blocks() {
    Block table = new Block.Tabular(domainTable());
    if (predictions.isEmpty()) {
      String note =
          meddled.size() < FEWEST_DOMAINS
              ? "A prediction needs %d domains without chance, and there are %d"
                  .formatted(FEWEST_DOMAINS, meddled.size())
              : "A prediction needs %s beside another agent".formatted(Study.BASELINE);
      return List.of(table, new Block.Note(note));
    }
    return List.of(table, new Block.Tabular(predictionTable()), new Block.Drawn(figure()));
  }

  private Map<WorldProperty, Prediction> predict(String agent) {
    Map<WorldProperty, Prediction> byProperty = new EnumMap<>(WorldProperty.class);
    for (WorldProperty property : WorldProperty.values()) {
      byProperty.put(
          property,
          Prediction.of(
              meddled.stream()
                  .map(one -> new Prediction.Observation(one.get(property), lead(one, agent)))
                  .toList()));
    }
    return byProperty;
  }

  /** The checked domains have no say in the choice. */
  private static Map.Entry<WorldProperty, Prediction> chosen(Map<WorldProperty, Prediction> all) {
    return all.entrySet().stream()
        .max(Comparator.comparingDouble(entry -> entry.getValue().fit()))
        .orElseThrow();
  }

  private Contest contest(DomainProfile domain) {
    return Objects.requireNonNull(contests.get(domain));
  }

  private double lead(DomainProfile domain, String agent) {
    return contest(domain).success().on(agent, Study.BASELINE).leadOf(agent);
  }

  private boolean isFitted(DomainProfile domain) {
    return Prediction.isFitted(meddled.indexOf(domain));
  }

  private Table domainTable() {
    List<String> headings = new ArrayList<>(List.of("Domain", "Family", "Half"));
    Stream.of(WorldProperty.values()).forEach(property -> headings.add(property.title()));
    headings.addAll(agents);
    List<List<Cell>> rows = new ArrayList<>();
    for (DomainProfile domain : domains) {
      boolean isUsed = !predictions.isEmpty() && meddled.contains(domain);
      String half = isFitted(domain) ? "fitted" : "checked";
      List<Cell> row = new ArrayList<>();
      Stream.of(domain.name(), domain.family(), isUsed ? half : "")
          .forEach(text -> row.add(Cell.text(text)));
      Stream.of(WorldProperty.values()).forEach(one -> row.add(Cell.number(domain.get(one), 2)));
      Dataset episodes = contest(domain).data();
      agents.forEach(agent -> row.add(Cell.number(FamilyTables.rate(episodes, agent), 2)));
      rows.add(row);
    }
    return new Table("domains", "Each domain's properties and success rates", headings, rows);
  }

  private Table predictionTable() {
    List<List<Cell>> rows = new ArrayList<>();
    predictions.forEach(
        (agent, all) ->
            all.forEach(
                (property, line) ->
                    rows.add(
                        List.of(
                            Cell.text(agent),
                            Cell.text(property.title()),
                            Cell.text(chosen(all).getKey() == property ? "yes" : ""),
                            Cell.number(line.intercept(), 2),
                            Cell.number(line.slope(), 3),
                            Cell.number(line.fit(), 2),
                            Cell.number(line.error(), 2),
                            Cell.number(line.errorOfMean(), 2),
                            FamilyTables.interval(line.skill(), false)))));
    return new Table(
        "prediction",
        "Lines that predict a domain's lead over %s, fitted to %d domains and checked on %d"
            .formatted(Study.BASELINE, (meddled.size() + 1) / 2, meddled.size() / 2),
        List.of(
            "Agent",
            "Property",
            "Best fit",
            "Intercept",
            "Slope",
            "R2 fitted",
            "Error checked",
            "Error of the mean",
            "Skill checked"),
        rows);
  }

  private Figure figure() {
    return new Figure(
        "prediction",
        "Each domain's lead over " + Study.BASELINE + ", by the property that fits best",
        List.of(FITTED, CHECKED, LINE),
        predictions.entrySet().stream()
            .limit(MOST_PANELS)
            .map(agent -> panel(agent.getKey(), chosen(agent.getValue())))
            .toList());
  }

  private Panel panel(String agent, Map.Entry<WorldProperty, Prediction> best) {
    WorldProperty property = best.getKey();
    double least = meddled.stream().mapToDouble(one -> one.get(property)).min().orElseThrow();
    double most = meddled.stream().mapToDouble(one -> one.get(property)).max().orElseThrow();
    List<Double> ends = List.of(best.getValue().at(least), best.getValue().at(most));
    List<Panel.Curve> curves = new ArrayList<>();
    curves.add(new Panel.Curve(LINE, List.of(least, most), ends));
    for (DomainProfile domain : meddled) {
      curves.add(
          new Panel.Curve(
              isFitted(domain) ? FITTED : CHECKED,
              List.of(domain.get(property)),
              List.of(lead(domain, agent))));
    }
    DoubleStream leads =
        curves.stream().flatMap(curve -> curve.y().stream()).mapToDouble(Double::doubleValue);
    double lowest = Math.min(-0.2, leads.min().orElseThrow() - 0.05);
    double margin = (most - least) / 25;
    return new Panel.Curves(
        agent,
        new Panel.Scale(property.meaning(), least - margin, most + margin, false),
        new Panel.Scale("Lead in success rate", lowest, 1.05, false),
        false,
        curves);
  }

  private static Figure.Key key(String label, int colour, Figure.Mark mark) {
    return new Figure.Key(label, Colours.distinct(colour), mark);
  }
}
