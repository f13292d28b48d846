package dev.replan.games.creature;

import dev.replan.planning.agent.Status;
import dev.replan.worlds.Episode;
import dev.replan.worlds.kit.GameAgent;

/** A list of priorities with the planning creature's memory and needs, run afresh each frame. */
public final class ReactiveCreature extends GameAgent {
  public ReactiveCreature() {
    super("creature-reactive", CreatureWorld.class);
  }

  @Override
  public void run(Episode episode) {
    Habitat habitat = (Habitat) episode.simulation();
    Creature creature =
        new Creature(
            habitat, episode.random(), deed -> episode.perform(Habitat.CONTROLS.action(deed)));
    habitat.play(episode, () -> live(creature));
  }

  private static void live(Creature creature) {
    creature.lookAround();
    boolean hungry = creature.isHungry();
    if (hungry && creature.holdsFood()) {
      creature.attempt(Deed.EAT);
    } else if (hungry && creature.knows(Look.FOOD)) {
      doAt(creature, creature.nearest(Look.FOOD), Deed.PICK_UP);
    } else if (hungry && creature.knows(Look.FRUIT)) {
      doAt(creature, creature.nearest(Look.FRUIT), Deed.PICK_UP);
    } else if (creature.isTired()) {
      doAt(creature, creature.cave(), Deed.NAP);
    } else if (creature.knows(Look.UNFAMILIAR)) {
      doAt(creature, creature.nearest(Look.UNFAMILIAR), Deed.SNIFF);
    } else if (doAt(creature, creature.stroll(), Deed.LOITER)) {
      creature.chooseStroll();
    }
  }

  /** Walks to a cell and does a deed there. Returns whether the deed is done. */
  private static boolean doAt(Creature creature, int cell, Deed deed) {
    if (creature.stepsTo(cell) > 0) {
      creature.stepTowards(cell);
      return false;
    }
    return creature.attempt(deed) == Status.SUCCESS;
  }
}
