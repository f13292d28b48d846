package dev.replan.worlds.internal.agents;

import dev.replan.config.Setting;
import java.util.List;

/**
 * The planning agent's choices.
 *
 * @param interruptThinking whether a reflex cuts thinking short
 * @param checkPlan whether a plan is checked against the world when it arrives and after each
 *     change; otherwise it is followed until an action fails
 */
record PlanningOptions(boolean interruptThinking, boolean checkPlan, WithoutPlan withoutPlan) {
  static final PlanningOptions PAPER = new PlanningOptions(true, true, WithoutPlan.WAIT);
  static final List<String> KEYS = List.of("interrupt-thinking", "check-plan", "without-plan");

  /** What the agent does after a call that gave no plan. */
  enum WithoutPlan {
    /** Ask again once the world differs from the state that was asked about. */
    WAIT,
    /** Ask again at once, unless thinking is free. */
    RETRY
  }

  static PlanningOptions read(Setting definition) {
    return new PlanningOptions(
        definition.find("interrupt-thinking").map(Setting::flag).orElse(PAPER.interruptThinking),
        definition.find("check-plan").map(Setting::flag).orElse(PAPER.checkPlan),
        definition
            .find("without-plan")
            .map(value -> value.choice(WithoutPlan.class))
            .orElse(PAPER.withoutPlan));
  }
}
