package dev.replan.worlds.hybrid;

import dev.replan.config.Setting;
import dev.replan.planning.Action;
import dev.replan.planning.State;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Outlook;
import dev.replan.worlds.Outlook.Advice;
import dev.replan.worlds.Reflexes;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Plans for the changes that it expects, by an {@link Outlook} that sees all that happens. */
public final class HybridAgent implements Agent {
  private static final String WITHOUT = "without";

  private final Set<Faculty> lacking;

  public HybridAgent() {
    this(Set.of());
  }

  private HybridAgent(Set<Faculty> lacking) {
    this.lacking = lacking;
  }

  @Override
  public String name() {
    return "hybrid";
  }

  @Override
  public Reflexes reflexes() {
    return Reflexes.BASIC;
  }

  @Override
  public Optional<String> planner() {
    return Optional.of("goap");
  }

  @Override
  public List<String> options() {
    return List.of(WITHOUT);
  }

  @Override
  public Agent configure(Setting definition) {
    return new HybridAgent(
        definition.find(WITHOUT).stream()
            .flatMap(names -> names.items().stream())
            .map(name -> name.choice(Faculty.class))
            .collect(Collectors.toUnmodifiableSet()));
  }

  @Override
  public void run(Episode episode) {
    new Loop(
            episode,
            episode.world().outlook(episode).orElseGet(() -> new GeneralOutlook(episode, lacking)))
        .run();
  }

  private static final class Loop {
    private final Episode episode;
    private final Outlook outlook;
    private State lastSeen;
    private double lastLook;

    Loop(Episode episode, Outlook outlook) {
      this.episode = episode;
      this.outlook = outlook;
      this.lastSeen = episode.state().snapshot();
      this.lastLook = episode.now();
    }

    void run() {
      while (!episode.isOver()) {
        Action reflex = episode.reflex();
        Advice advice = reflex == null ? outlook.advise() : new Advice.Act(reflex);
        look(null, false);
        if (advice instanceof Advice.Act act) {
          look(act.action(), episode.perform(act.action()));
        } else if (advice instanceof Advice.Wait wait && wait.until() > episode.now()) {
          episode.awaitChange(wait.until());
          look(null, false);
        }
      }
    }

    private void look(@Nullable Action action, boolean worked) {
      double seconds = episode.now() - lastLook;
      if (action != null || seconds > 0) {
        outlook.observe(new Outlook.Span(lastSeen, action, worked, episode.state(), seconds));
        lastSeen = episode.state().snapshot();
        lastLook = episode.now();
      }
    }
  }
}
