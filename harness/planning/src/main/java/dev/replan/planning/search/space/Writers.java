package dev.replan.planning.search.space;

import dev.replan.planning.Action;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import dev.replan.planning.Rule;
import dev.replan.planning.Task;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An index from each fact to the effects and rules that change it. */
public final class Writers {
  /** One effect of an action. */
  public record Write(Action action, Effect effect) {
    public Condition condition() {
      return action.precondition().and(effect.condition());
    }
  }

  private final Map<Fact, List<Write>> effects = new HashMap<>();
  private final Map<Fact, List<Condition>> rules = new HashMap<>();

  public Writers(Task task) {
    for (Action action : task.actions()) {
      for (Effect effect : action.effects()) {
        effects
            .computeIfAbsent(effect.fact(), fact -> new ArrayList<>())
            .add(new Write(action, effect));
      }
    }
    for (List<Rule> stratum : task.strata()) {
      for (Rule rule : stratum) {
        rules.computeIfAbsent(rule.head(), fact -> new ArrayList<>()).add(rule.body());
      }
    }
  }

  public List<Write> effectsOn(Fact fact) {
    return effects.getOrDefault(fact, List.of());
  }

  public List<Condition> rulesFor(Fact fact) {
    return rules.getOrDefault(fact, List.of());
  }
}
