package dev.replan.worlds.agents;

import dev.replan.config.Setting;
import java.util.List;

/**
 * The planning agent's choices.
 *
 * @param interruptThinking whether a reflex cuts thinking short
 * @param checkPlan whether a plan is checked against the world when it arrives and after each
 *     change; otherwise it is followed until an action fails
 * @param repair whether the agent tries to mend a broken plan before it asks for a new one
 * @param thinkAhead whether it carries out an action while it thinks, from that action's end
 */
record PlanningOptions(
    boolean interruptThinking,
    boolean checkPlan,
    WithoutPlan withoutPlan,
    Replan replan,
    boolean repair,
    boolean thinkAhead) {
  static final PlanningOptions PAPER =
      new PlanningOptions(true, true, WithoutPlan.WAIT, Replan.ON_BREAK, false, false);

  static final List<String> KEYS =
      List.of(
          "interrupt-thinking", "check-plan", "without-plan", "replan", "repair", "think-ahead");

  /** What the agent does after a call that gave no plan. */
  enum WithoutPlan {
    /** Ask again once the world differs from the state that was asked about. */
    WAIT,
    /** Ask again at once, unless thinking is free. */
    RETRY,
    /** Act on the world's reactive rule until the world changes, and then ask again. */
    REACT
  }

  /** When the agent asks for a new plan. */
  enum Replan {
    /** Only when it has none that works. */
    ON_BREAK,
    /** After every change too. It takes any plan that it gets. */
    ON_CHANGE,
    /**
     * Also after a change that makes something new possible on its way. It takes a cheaper plan.
     */
    ON_SHORTCUT
  }

  static PlanningOptions read(Setting definition) {
    return new PlanningOptions(
        definition.find("interrupt-thinking").map(Setting::flag).orElse(PAPER.interruptThinking),
        definition.find("check-plan").map(Setting::flag).orElse(PAPER.checkPlan),
        definition
            .find("without-plan")
            .map(value -> value.choice(WithoutPlan.class))
            .orElse(PAPER.withoutPlan),
        definition.find("replan").map(value -> value.choice(Replan.class)).orElse(PAPER.replan),
        definition.find("repair").map(Setting::flag).orElse(PAPER.repair),
        definition.find("think-ahead").map(Setting::flag).orElse(PAPER.thinkAhead));
  }
}
