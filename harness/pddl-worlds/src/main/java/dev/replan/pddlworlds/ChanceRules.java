package dev.replan.pddlworlds;

import dev.replan.config.Quantities;
import dev.replan.config.Setting;
import dev.replan.pddl.ground.Determinisation;
import dev.replan.pddl.lifted.LiftedTask;
import dev.replan.pddl.lifted.Schema;
import dev.replan.pddl.lifted.Schema.Lottery;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * What an experiment file says about the outcomes of actions.
 *
 * @param oneOf by action, the chances of each such effect in the order of the file
 */
record ChanceRules(
    double slip, SortedMap<String, List<List<Double>>> oneOf, Determinisation determinisation) {
  /** Lets three times 0.333 pass, and scales it. */
  private static final double SLACK = 0.0011;

  static ChanceRules read(Setting entry, LiftedTask task) {
    List<Schema> schemas = task.schemas().stream().filter(s -> !oneOfs(s).isEmpty()).toList();
    if (schemas.isEmpty() && entry.find("oneof").isPresent()) {
      throw entry.get("oneof").error("the domain has no 'oneof' effect");
    }
    List<String> names = schemas.stream().map(Schema::name).toList();
    SortedMap<String, List<List<Double>>> oneOf = new TreeMap<>();
    DomainNames.read(entry, "oneof", "action with a 'oneof'", names, value -> value)
        .forEach((name, value) -> oneOf.put(name, lists(value, schemas.get(names.indexOf(name)))));
    return new ChanceRules(
        entry.find("slip").map(chance -> chance.number(0, 1)).orElse(0.0),
        oneOf,
        entry
            .find("determinisation")
            .map(name -> name.choice(Determinisation.class))
            .orElse(Determinisation.ALL_OUTCOMES));
  }

  /** Returns the task with these chances in its {@code oneof}s. */
  LiftedTask applyTo(LiftedTask task) {
    return task.withSchemas(task.schemas().stream().map(this::applyTo).toList());
  }

  /** Adds the keys that differ from their defaults. */
  void write(Map<String, Object> values) {
    if (slip > 0) {
      values.put("slip", slip);
    }
    if (!oneOf.isEmpty()) {
      values.put("oneof", oneOf);
    }
    if (determinisation != Determinisation.ALL_OUTCOMES) {
      values.put("determinisation", determinisation);
    }
  }

  private Schema applyTo(Schema schema) {
    Iterator<List<Double>> given = oneOf.getOrDefault(schema.name(), List.of()).iterator();
    List<Lottery> lotteries = new ArrayList<>();
    for (Lottery lottery : schema.lotteries()) {
      boolean isGiven = lottery.isOneOf() && given.hasNext();
      lotteries.add(
          isGiven ? new Lottery(true, lottery.variables(), scaled(given.next())) : lottery);
    }
    return schema.withLotteries(lotteries);
  }

  private static List<Lottery> oneOfs(Schema schema) {
    return schema.lotteries().stream().filter(Lottery::isOneOf).toList();
  }

  private static List<List<Double>> lists(Setting value, Schema schema) {
    List<Lottery> lotteries = oneOfs(schema);
    boolean nested = value.items().stream().anyMatch(Setting::isList);
    List<Setting> lists = nested ? value.items() : Collections.nCopies(lotteries.size(), value);
    if (lists.size() != lotteries.size()) {
      throw value.error(
          "expected one list of chances, or one for each of its " + lotteries.size() + " 'oneof's");
    }
    return IntStream.range(0, lists.size())
        .mapToObj(i -> chances(lists.get(i), lotteries.get(i).chances().size()))
        .toList();
  }

  private static List<Double> chances(Setting list, int count) {
    List<Double> chances = list.numberItems().stream().map(item -> item.number(0, 1)).toList();
    if (chances.size() != count) {
      throw list.error("the 'oneof' has " + count + " effects, so it needs as many chances");
    }
    if (Math.abs(sum(chances) - 1) > SLACK) {
      throw list.error(
          "the chances must sum to 1, but make "
              + Quantities.plain(Math.rint(sum(chances) * 1e6) / 1e6));
    }
    return chances;
  }

  private static List<Double> scaled(List<Double> chances) {
    return chances.stream().map(chance -> chance / sum(chances)).toList();
  }

  private static double sum(List<Double> chances) {
    return chances.stream().mapToDouble(Double::doubleValue).sum();
  }
}
