package dev.replan.worlds.hybrid;

import dev.replan.planning.Action;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Effect;
import dev.replan.planning.search.engine.Meter;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Outlook;
import dev.replan.worlds.World;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/** All that the agent knows of its world, and has learnt of it in this episode. */
final class Experience {
  final Anatomy anatomy;
  final Durations durations;
  final Drift drift;
  final EventRates eventRates;

  /** Counts the work of every part, for the {@link Allowance} to pay. */
  final Meter meter = new Meter();

  private final World world;
  private final Set<Faculty> lacking;
  private final Swings swings;
  private HopefulTask hopeful;
  private int discoveries;
  private boolean hasSeenChange;

  Experience(Episode episode, Set<Faculty> lacking) {
    this.world = episode.world();
    this.lacking = lacking;
    this.anatomy = new Anatomy(world, episode.random());
    this.durations = new Durations(world);
    this.drift = new Drift(anatomy, durations);
    this.eventRates = new EventRates(anatomy, durations);
    this.swings = new Swings(anatomy.task);
    meter.charge((long) Work.TO_READ_A_PART * anatomy.size());
    this.hopeful = new HopefulTask(anatomy, helps(), meter);
  }

  /** Takes an action of the task, or an event or a flip, which stands for itself. */
  Action choiceOf(Action action) {
    return world.choiceOf(action);
  }

  boolean has(Faculty faculty) {
    return !lacking.contains(faculty);
  }

  /** Says whether anything has happened that the agent's actions could not have caused. */
  boolean hasSeenChange() {
    return hasSeenChange;
  }

  HopefulTask hopeful() {
    if (discoveries != drift.discoveries() + swings.discoveries()) {
      discoveries = drift.discoveries() + swings.discoveries();
      List<Effect> helps = helps();
      if (!helps.equals(hopeful.helps())) {
        hopeful = new HopefulTask(anatomy, helps, meter);
      }
    }
    return hopeful;
  }

  void observe(Outlook.Span span) {
    durations.observe(span);
    BitSet own = new BitSet();
    Action action = span.action();
    if (action != null && span.worked()) {
      for (Action way : anatomy.ways(world.choiceOf(action))) {
        way.effects().forEach(effect -> own.set(effect.fact().index()));
      }
    }
    hasSeenChange =
        hasSeenChange
            || anatomy.task.facts().stream()
                .anyMatch(
                    fact ->
                        !own.get(fact.index())
                            && !(fact instanceof BoolFact flag && flag.isDerived())
                            && span.before().value(fact) != span.after().value(fact));
    if (has(Faculty.LEARNING)) {
      drift.observe(span.before(), span.after(), own, span.seconds());
      swings.observe(span.before(), span.after(), own, span.seconds());
      eventRates.observe(span.before(), span.after(), own, span.seconds());
    }
    meter.charge(
        (long) Work.TO_WATCH_A_FACT * anatomy.task.facts().size()
            + (long) Work.TO_TEST * anatomy.events.size());
  }

  /** Returns the mean seconds until the world takes a step of the {@link HopefulTask}. */
  double waitFor(Action help) {
    if (eventRates.isEvent(help)) {
      return eventRates.waitFor(help);
    }
    Effect change = help.effects().get(0);
    return isFlip(help)
        ? 1 / drift.rate(change.fact(), change.value() == 1)
        : swings.waitFor(change);
  }

  /**
   * Says whether a step of the {@link HopefulTask} is a flag's change, which plans leave unsaid.
   */
  boolean isFlip(Action step) {
    return !anatomy.task.contains(step)
        && !eventRates.isEvent(step)
        && step.effects().get(0).fact() instanceof BoolFact;
  }

  private List<Effect> helps() {
    if (!has(Faculty.WAITING)) {
      return List.of();
    }
    List<Effect> helps = new ArrayList<>(swings.helps());
    for (BoolFact flag : drift.flags()) {
      for (boolean value : List.of(false, true)) {
        if (drift.canWaitFor(flag, value)) {
          helps.add(flag.set(value));
        }
      }
    }
    return helps;
  }
}
