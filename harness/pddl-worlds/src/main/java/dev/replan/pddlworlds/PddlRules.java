package dev.replan.pddlworlds;

import dev.replan.config.Setting;
import dev.replan.worlds.Simulation.Timing;
import dev.replan.worlds.kit.Gaps;
import dev.replan.worlds.kit.Selection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The fine print of a PDDL world. Times are seconds.
 *
 * @param reaction the pause after each action
 * @param test the share of an action after which its precondition must hold
 * @param wake the shortest time between two looks of a waiting agent
 * @param failAtDeadEnd whether an episode ends once the goal is out of reach, if the file says
 */
record PddlRules(
    double reaction,
    double test,
    double wake,
    Gaps gaps,
    Selection selection,
    Optional<Boolean> failAtDeadEnd) {
  static final PddlRules DEFAULT =
      new PddlRules(0, 1, 0, Gaps.EXPONENTIAL, Selection.INDEPENDENT, Optional.empty());

  static PddlRules read(Setting rules, boolean hasEvents) {
    rules.allowOnly("reaction", "test", "wake", "gaps", "selection", "fail-at-dead-end");
    double test = rules.find("test").map(share -> share.number(0, 1)).orElse(DEFAULT.test);
    if (hasEvents && test < 1) {
      throw rules
          .get("test")
          .error(
              "must be 1 in a world with events: an event between an action's test and its effect"
                  + " could break the domain's invariants");
    }
    return new PddlRules(
        rules.find("reaction").map(Setting::seconds).orElse(DEFAULT.reaction),
        test,
        rules.find("wake").map(Setting::seconds).orElse(DEFAULT.wake),
        rules.find("gaps").map(name -> name.choice(Gaps.class)).orElse(DEFAULT.gaps),
        rules.find("selection").map(how -> how.choice(Selection.class)).orElse(DEFAULT.selection),
        rules.find("fail-at-dead-end").map(Setting::flag));
  }

  Timing timing(double duration) {
    return new Timing(duration * test, duration, duration + reaction);
  }

  Map<String, Object> write() {
    Map<String, Object> values = new LinkedHashMap<>();
    values.put("reaction", reaction);
    values.put("test", test);
    values.put("wake", wake);
    values.put("gaps", gaps);
    values.put("selection", selection);
    failAtDeadEnd.ifPresent(fails -> values.put("fail-at-dead-end", fails));
    return values;
  }
}
