package dev.replan.report.section;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.figure.Colours;
import dev.replan.report.figure.Figure;
import dev.replan.report.statistics.Pair;
import dev.replan.report.statistics.Rate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The episodes that the page's filters let through.
 *
 * @param withErrors the episodes, those that ended in an error included
 * @param data the episodes that count
 * @param groups what gets a row or a panel: each class, then all together unless that is the same
 * @param keys the legend entry of every agent of the run, from the most successful down
 */
public record Selection(
    Dataset withErrors, Dataset data, List<Group> groups, Map<String, Figure.Key> keys) {
  /** What tables and files call all classes together. */
  public static final String ALL = "all";

  private static final int MOST_PANELS = 12;

  /** A class, or all of them, with its episodes as a whole and by agent. */
  public record Group(String name, Dataset data, Map<String, Dataset> byAgent) {
    Group(String name, Dataset data) {
      this(name, data, data.byAgent());
    }
  }

  public static Selection everything(Dataset episodes) {
    Map<String, Dataset> agents = episodes.withoutErrors().byAgent();
    boolean anyPlans = episodes.plans();
    List<String> byName = episodes.agents();
    Map<String, Double> rates = new LinkedHashMap<>();
    agents.forEach((agent, rows) -> rates.put(agent, Rate.of(rows).value()));
    Map<String, Figure.Key> keys = new LinkedHashMap<>();
    for (String agent :
        byName.stream().sorted(Comparator.comparing(a -> -rates.getOrDefault(a, 0.0))).toList()) {
      Dataset rows = agents.get(agent);
      boolean reactive = anyPlans && rows != null && !rows.plans();
      Figure.Mark mark = reactive ? Figure.Mark.DASHES : Figure.Mark.LINE;
      keys.put(agent, new Figure.Key(agent, Colours.distinct(byName.indexOf(agent)), mark));
    }
    return of(episodes, keys);
  }

  /** Returns a selection of other episodes in which agents keep their order and colours. */
  public Selection narrowedTo(Dataset episodes) {
    return of(episodes, keys);
  }

  /** Returns a class's name, kept apart from the name of the total. */
  public static String label(String worldClass) {
    return worldClass.equals(ALL) ? "all (class)" : worldClass.isEmpty() ? "none" : worldClass;
  }

  public List<String> agents() {
    return keys.keySet().stream().filter(total().byAgent()::containsKey).toList();
  }

  /** Returns the run's best planning agent and its best other agent, or else its best two. */
  public Optional<Pair> rivals() {
    List<String> agents = agents();
    if (agents.size() < 2) {
      return Optional.empty();
    }
    String best = agents.get(0);
    String other =
        agents.stream()
            .filter(a -> key(a).mark() != key(best).mark())
            .findFirst()
            .orElse(agents.get(1));
    var pair = new Pair(best, other);
    boolean reactiveFirst =
        key(best).mark() == Figure.Mark.DASHES && key(other).mark() == Figure.Mark.LINE;
    return Optional.of(reactiveFirst ? pair.reversed() : pair);
  }

  public Figure.Key key(String agent) {
    return keys.getOrDefault(agent, new Figure.Key(agent, Colours.NEUTRAL, Figure.Mark.LINE));
  }

  public Group total() {
    return groups.get(groups.size() - 1);
  }

  /** Returns the groups that get a panel each: only the total if there are many classes. */
  public List<Group> panels() {
    return groups.size() <= MOST_PANELS + 1 ? groups : List.of(total());
  }

  /** Returns the panels for times, which are not pooled over classes with different time-outs. */
  public List<Group> classPanels() {
    return panels().size() > 1 ? groups.subList(0, groups.size() - 1) : panels();
  }

  private static Selection of(Dataset episodes, Map<String, Figure.Key> keys) {
    Dataset data = episodes.withoutErrors();
    List<Group> groups = new ArrayList<>();
    data.byClass().forEach((name, rows) -> groups.add(new Group(label(name), rows)));
    if (groups.size() != 1) {
      groups.add(new Group(ALL, data));
    }
    return new Selection(episodes, data, groups, keys);
  }
}
