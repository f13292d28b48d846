package dev.replan.games.creature;

import dev.replan.config.Setting;
import dev.replan.planning.agent.Agent;
import dev.replan.worlds.Episode;
import dev.replan.worlds.kit.GameAgent;
import dev.replan.worlds.kit.Pilot;
import dev.replan.worlds.kit.ThinkingBill;
import java.util.Optional;
import java.util.stream.Stream;

/** The creature that plans by its {@link Instincts}. */
public final class PlanningCreature extends GameAgent {
  public PlanningCreature() {
    super("creature-htn", CreatureWorld.class);
  }

  /** The network's GOAP subtask uses the embedded search. */
  @Override
  public Optional<String> planner() {
    return Pilot.EMBEDDED;
  }

  @Override
  public PlanningCreature configure(Setting definition) {
    Optional<Setting> idle =
        Stream.of(
                definition.find("planner").filter(n -> !planner().get().equals(n.text().strip())),
                definition.find("options"),
                definition.find("limit"))
            .flatMap(Optional::stream)
            .findFirst();
    if (idle.isPresent()) {
      throw idle.get().error(name() + " plans with its own network, so this would have no effect");
    }
    return this;
  }

  @Override
  public void run(Episode episode) {
    Habitat habitat = (Habitat) episode.simulation();
    habitat.play(episode, new Life(habitat, episode)::tick);
  }

  /** One creature, which pays for each decomposition before it acts on it. */
  private static final class Life {
    private final Episode episode;
    private final Agent<Creature> agent;
    private final ThinkingBill bill;

    Life(Habitat habitat, Episode episode) {
      this.episode = episode;
      this.bill = new ThinkingBill(episode);
      Creature body = new Creature(habitat, episode.random(), this::act);
      this.agent = Pilot.spawn(Instincts.BRAIN, body, episode);
    }

    void tick() {
      agent.tick();
      bill.pay(agent);
    }

    private void act(Deed deed) {
      bill.pay(agent);
      episode.perform(Habitat.CONTROLS.action(deed));
    }
  }
}
