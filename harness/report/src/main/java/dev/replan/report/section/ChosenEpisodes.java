package dev.replan.report.section;

import dev.replan.report.dataset.Dataset;
import dev.replan.report.dataset.FactorColumn;
import dev.replan.report.figure.Colours;
import dev.replan.report.figure.Figure;
import dev.replan.report.statistics.Contest;
import dev.replan.report.statistics.FactorGrid;
import dev.replan.report.statistics.Pair;
import dev.replan.report.statistics.Sides;
import dev.replan.report.statistics.SuccessModel;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The episodes that the page's filters let through.
 *
 * @param groups what gets a row or a panel: each class, then all together unless that is the same
 * @param keys the legend entry of every agent of the run, from the most successful down
 * @param grid the run's, whatever the filters leave of it
 */
public record ChosenEpisodes(
    Dataset data, List<ClassGroup> groups, Map<String, Figure.Key> keys, FactorGrid grid) {
  /** What tables and files call all classes together. */
  public static final String ALL = "all";

  private static final int MOST_PANELS = 12;

  /** A class, or all of them. */
  public record ClassGroup(String name, Contest contest) {
    public Dataset data() {
      return contest.data();
    }

    public Map<String, Dataset> byAgent() {
      return contest.byAgent();
    }
  }

  public static ChosenEpisodes everything(Dataset episodes) {
    List<ClassGroup> groups = groups(episodes);
    Contest total = groups.get(groups.size() - 1).contest();
    Sides sides = Sides.of(total);
    List<String> byName = episodes.agents();
    Map<String, Figure.Key> keys = new LinkedHashMap<>();
    for (String agent : total.success().ranking()) {
      boolean reactive = !sides.planning().isEmpty() && !sides.planning().contains(agent);
      Figure.Mark mark = reactive ? Figure.Mark.DASHES : Figure.Mark.LINE;
      keys.put(agent, new Figure.Key(agent, Colours.distinct(byName.indexOf(agent)), mark));
    }
    return new ChosenEpisodes(episodes, groups, keys, FactorGrid.of(episodes));
  }

  /** Returns a selection of some of the episodes, in which agents keep their order and colours. */
  public ChosenEpisodes narrowedTo(Dataset episodes) {
    return new ChosenEpisodes(episodes, groups(episodes), keys, grid);
  }

  /** Returns the selection of one class, with the verdicts that it has here. */
  public ChosenEpisodes narrowedTo(ClassGroup group) {
    return new ChosenEpisodes(group.data(), List.of(group), keys, grid);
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

  public ClassGroup total() {
    return groups.get(groups.size() - 1);
  }

  /** Returns the groups that are classes: none if the file names none. */
  public List<ClassGroup> classes() {
    return groups.stream().filter(group -> !group.name().equals(ALL)).toList();
  }

  /** Returns the groups that get a panel each: only the total if there are many classes. */
  public List<ClassGroup> panels() {
    return groups.size() <= MOST_PANELS + 1 ? groups : List.of(total());
  }

  /** Returns the panels for times, which are not pooled over classes with different time-outs. */
  public List<ClassGroup> classPanels() {
    return panels().size() > 1 ? classes() : panels();
  }

  /** Returns the factors that have several levels, and few enough to list. */
  public List<FactorColumn> variedFactors() {
    return data.factors().stream()
        .filter(factor -> data.levels(factor).size() > 1)
        .filter(factor -> data.levels(factor).size() <= SuccessModel.MOST_LEVELS)
        .toList();
  }

  private static List<ClassGroup> groups(Dataset episodes) {
    List<ClassGroup> groups = new ArrayList<>();
    episodes
        .byClass()
        .forEach((name, rows) -> groups.add(new ClassGroup(label(name), new Contest(rows))));
    if (groups.size() != 1) {
      groups.add(new ClassGroup(ALL, new Contest(episodes)));
    }
    return groups;
  }
}
