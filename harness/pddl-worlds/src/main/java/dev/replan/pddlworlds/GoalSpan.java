package dev.replan.pddlworlds;

import dev.replan.config.Setting;
import dev.replan.pddl.read.PddlText;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A part of the goal that counts from one time to another, in seconds.
 *
 * @param goal a condition in PDDL
 * @param withdrawn infinite if it stays
 */
record GoalSpan(String goal, double arrives, double withdrawn) {
  /** Reads {@code goals:}, in an order that does not depend on that of the list. */
  static List<GoalSpan> readAll(Setting entry) {
    return entry.find("goals").map(Setting::items).orElse(List.of()).stream()
        .map(GoalSpan::read)
        .sorted(Comparator.comparing(GoalSpan::goal))
        .toList();
  }

  static PddlText text(Setting item) {
    return new PddlText("the goal", item.get("goal").text());
  }

  private static GoalSpan read(Setting item) {
    if (!item.isMapping() || item.allowOnly("goal", "arrives", "withdrawn").entries().size() < 2) {
      throw item.error("expected a goal and a time, as in {goal: (at box home), arrives: 10s}");
    }
    double arrives = item.find("arrives").map(Setting::seconds).orElse(0.0);
    double withdrawn =
        item.find("withdrawn").map(Setting::seconds).orElse(Double.POSITIVE_INFINITY);
    if (withdrawn <= arrives) {
      throw item.get("withdrawn").error("a goal must be withdrawn later than it arrives");
    }
    return new GoalSpan(text(item).canonical(), arrives, withdrawn);
  }

  boolean stays() {
    return Double.isInfinite(withdrawn);
  }

  boolean isWantedAt(double time) {
    return arrives <= time && time < withdrawn;
  }

  Map<String, Object> write() {
    Map<String, Object> values = new LinkedHashMap<>();
    values.put("goal", goal);
    values.put("arrives", arrives);
    if (!stays()) {
      values.put("withdrawn", withdrawn);
    }
    return values;
  }
}
