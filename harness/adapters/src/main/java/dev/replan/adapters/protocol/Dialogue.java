package dev.replan.adapters.protocol;

import dev.replan.config.Names;
import dev.replan.planning.Action;
import dev.replan.planning.StateView;
import dev.replan.worlds.Episode;
import dev.replan.worlds.World;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Plays one episode by asking a program what to do. */
public final class Dialogue {
  /** Ever shorter waits would keep an episode from ending. */
  private static final double SHORTEST_WAIT = 0.001;

  /** What comes of an action that the program could have known not to apply. */
  public enum Impossible {
    IS_A_FAULT,
    /** A learner tries every action there is, also those of other maps. */
    FAILS
  }

  /** How the program's last answer turned out. */
  private enum Upshot {
    DONE,
    FAILED,
    BROKEN,
    WAITED,
    REFLEX
  }

  private final Episode episode;
  private final Channel program;
  private final Impossible impossible;
  private final WorldText text;
  private @Nullable String lastAction;
  private @Nullable Upshot upshot;
  private long unpaidNanos;
  private boolean lacksUnits;
  private boolean hadUnits;

  private Dialogue(Episode episode, Channel program, Impossible impossible) {
    this.episode = episode;
    this.program = program;
    this.impossible = impossible;
    this.text = WorldText.of(episode.world());
  }

  /** Plays to the end, or throws a {@link ProgramFault}. */
  public static void play(Episode episode, Channel program, Impossible impossible) {
    Dialogue dialogue = new Dialogue(episode, program, impossible);
    dialogue.begin();
    while (!episode.isOver()) {
      if (!dialogue.followReflex()) {
        dialogue.decide();
      }
    }
    if (episode.pricesUnits() && dialogue.lacksUnits && !dialogue.hadUnits) {
      throw new ProgramFault(
          "the price is for each unit, and no answer in this episode reported 'units', not even 0");
    }
    dialogue.end();
  }

  private void begin() {
    World world = episode.world();
    Message message =
        new Message("episode")
            .with("map", world.name())
            .with("seed", episode.random().nextInt(Integer.MAX_VALUE))
            .with("timeout", episode.timeout())
            .with("domain", world.sources().get("domain"))
            .with("problem", world.sources().get("problem"))
            .with("static", text.statics());
    // Or a program could plan for free as soon as it sees the problem.
    unpaidNanos = program.ask(message).nanos();
  }

  private void end() {
    String outcome =
        switch (episode.simulation().status()) {
          case WON -> "success";
          case LOST -> "failure";
          case RUNNING -> "timeout";
        };
    program.ask(observation("end", List.of()).with("outcome", outcome));
  }

  private void decide() {
    long changes = episode.changes();
    Reply reply = program.ask(observation("decide", text.applicable(episode.state())));
    String kind = reply.oneOf("action", "plan", "wait");
    List<String> names =
        switch (kind) {
          case "action" -> List.of(reply.text(kind));
          case "plan" -> reply.texts(kind);
          default -> List.of();
        };
    double wait = kind.equals("wait") ? reply.waitSeconds() : Double.POSITIVE_INFINITY;
    if (impossible == Impossible.IS_A_FAULT) {
      requirePossible(names);
    }
    pay(reply, kind.equals("plan"));
    if (episode.isOver() || followReflex()) {
      return;
    }
    if (names.isEmpty()) {
      // A change during the thinking is news to the program, so it ends the wait.
      if (episode.changes() == changes) {
        episode.awaitChange(episode.now() + Math.max(wait, SHORTEST_WAIT));
      }
      remember(null, Upshot.WAITED);
    } else if (kind.equals("plan")) {
      follow(names.stream().map(this::known).toList());
    } else {
      text.task().action(names.get(0)).ifPresentOrElse(this::perform, () -> miss(names.get(0)));
    }
  }

  /** Holds an answer against what the program was shown, before the world moves on. */
  private void requirePossible(List<String> names) {
    List<Action> steps = names.stream().map(this::known).toList();
    if (!steps.isEmpty() && !steps.get(0).isApplicable(episode.state())) {
      throw new ProgramFault(
          "the program chose an action that does not apply: "
              + Names.quote(names.get(0))
              + ". "
              + alternatives());
    }
  }

  private Action known(String name) {
    return text.task()
        .action(name)
        .map(episode.world()::choiceOf)
        .orElseThrow(
            () ->
                new ProgramFault(
                    "the program chose an action that is never possible here: "
                        + Names.quote(name)
                        + ". "
                        + alternatives()));
  }

  private String alternatives() {
    List<String> applicable = text.applicable(episode.state());
    return applicable.isEmpty()
        ? "None applied"
        : "These applied: " + Names.quote(String.join(" ", applicable));
  }

  private void pay(Reply reply, boolean planned) {
    OptionalLong units = reply.units();
    hadUnits |= units.isPresent();
    lacksUnits |= units.isEmpty();
    long nanos = unpaidNanos + reply.nanos();
    if (planned) {
      episode.chargePlan(units.orElse(0), nanos);
    } else {
      episode.chargeDecision(units.orElse(0), nanos);
    }
    unpaidNanos = 0;
  }

  /** The first step is tried blindly, as a lone action is; each later one only if it applies. */
  private void follow(List<Action> plan) {
    episode.planAdopted(plan);
    for (int i = 0; i < plan.size() && !episode.isOver(); i++) {
      Action step = plan.get(i);
      if (i > 0 && episode.reflex() != null) {
        episode.planDropped("a reflex fired");
        followReflex();
        return;
      }
      if (i > 0 && !step.isApplicable(episode.state())) {
        episode.planDropped("'" + step.name() + "' does not apply");
        remember(text.task().name(step), Upshot.BROKEN);
        return;
      }
      if (!perform(step) && !episode.isOver()) {
        episode.planDropped("'" + step.name() + "' failed");
        return;
      }
    }
  }

  private boolean perform(Action action) {
    boolean done = episode.perform(action);
    remember(text.task().name(action), done ? Upshot.DONE : Upshot.FAILED);
    return done;
  }

  /** An action that this map lacks takes as long as the first that it has. */
  private void miss(String name) {
    double seconds =
        text.choices().isEmpty()
            ? Double.POSITIVE_INFINITY
            : episode.simulation().timing(text.choices().get(0)).ready();
    episode.waitUntil(episode.now() + seconds);
    remember(name, Upshot.FAILED);
  }

  private boolean followReflex() {
    Action reflex = episode.reflex();
    if (reflex != null) {
      episode.perform(reflex);
      remember(text.task().name(reflex), Upshot.REFLEX);
    }
    return reflex != null;
  }

  private void remember(@Nullable String action, Upshot how) {
    lastAction = action;
    upshot = how;
  }

  private Message observation(String type, List<String> applicable) {
    StateView state = episode.state();
    return new Message(type)
        .with("time", episode.now())
        .with("atoms", text.task().atoms(state))
        .with("goal", text.task().goal(state))
        .with("applicable", applicable)
        .with("last_action", lastAction)
        .with("last_result", upshot == null ? null : Names.of(upshot));
  }
}
