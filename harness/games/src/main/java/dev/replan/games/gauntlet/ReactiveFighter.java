package dev.replan.games.gauntlet;

import static dev.replan.games.gauntlet.Fighting.CLIPS;
import static dev.replan.games.gauntlet.Fighting.MAGAZINE;
import static dev.replan.games.gauntlet.Fighting.ROUNDS;
import static dev.replan.games.gauntlet.Fighting.SLOTS;
import static dev.replan.games.gauntlet.Fighting.TOUGHNESS;

import dev.replan.planning.Action;
import dev.replan.planning.ActionRef;
import dev.replan.planning.StateView;
import dev.replan.planning.agent.Slot;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Policy;
import dev.replan.worlds.kit.GameAgent;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes on whichever enemy it can silence at the most damage a second of effort, which is Smith's
 * rule for ordering jobs. The effort includes the run, and fetching or loading ammunition.
 */
public final class ReactiveFighter extends GameAgent {
  /**
   * What the rule does not see by itself.
   *
   * @param gunman how many times as attractive a punch is that yields needed ammunition
   * @param round the seconds that a round is worth while there are too few
   * @param fetch the share of the time to fetch or load ammunition that its first target bears
   */
  record Leanings(double gunman, double round, double fetch) {}

  /** The first step of an attack, and its worth. */
  private record Attack(ActionRef first, double worth) {}

  /** These won most often of 83 sets tried, on other yards than the preset's. */
  private static final Leanings TUNED = new Leanings(1.5, 0.15, 0.6);

  private final Leanings leanings;

  public ReactiveFighter() {
    this(TUNED);
  }

  ReactiveFighter(Leanings leanings) {
    super("fighter-reactive", GauntletKind.NAME);
    this.leanings = leanings;
  }

  @Override
  public void run(Episode episode) {
    Policy rule = () -> choose(episode.state());
    rule.follow(episode);
  }

  private @Nullable Action choose(StateView state) {
    List<Slot<Object>> standing =
        SLOTS.stream().filter(enemy -> state.get(enemy.filled())).toList();
    int needed = standing.stream().mapToInt(enemy -> state.get(TOUGHNESS.of(enemy))).sum();
    boolean scarce = state.get(ROUNDS) + MAGAZINE * state.get(CLIPS) < needed;
    return standing.stream()
        .flatMap(
            enemy ->
                Stream.concat(
                    Stream.of(punch(enemy, scarce && standing.size() > 1, state)),
                    shots(enemy, scarce, state)))
        .max(Comparator.comparingDouble(Attack::worth))
        .map(attack -> Fighting.TASK.action(attack.first()))
        .orElse(null);
  }

  private Attack punch(Slot<Object> enemy, boolean wantsGun, StateView state) {
    ActionRef punch = Fighting.PUNCH.of(enemy);
    double seconds =
        Fighting.seconds(Fighting.RUN.of(enemy), state) + Fighting.seconds(punch, state);
    double bonus = wantsGun && state.get(Fighting.ARMED.of(enemy)) ? leanings.gunman() : 1;
    return new Attack(
        at(enemy, punch, state), bonus * state.get(Fighting.THREAT.of(enemy)) / seconds);
  }

  /** Lists the ways to shoot an enemy: at once, after reloading, or with a dropped gun. */
  private Stream<Attack> shots(Slot<Object> enemy, boolean scarce, StateView state) {
    ActionRef shoot = Fighting.SHOOT.of(enemy);
    double threat = state.get(Fighting.THREAT.of(enemy));
    double seconds =
        Fighting.seconds(shoot, state)
            + (scarce ? leanings.round() * state.get(TOUGHNESS.of(enemy)) : 0);
    if (Fighting.TASK.action(shoot).isApplicable(state)) {
      return Stream.of(new Attack(shoot, threat / seconds));
    }
    boolean armed = state.get(Fighting.GUN);
    double loading = armed ? Fighting.seconds(Fighting.RELOAD, state) : 0;
    if (armed && state.get(CLIPS) > 0) {
      return Stream.of(
          new Attack(Fighting.RELOAD, threat / (seconds + leanings.fetch() * loading)));
    }
    return SLOTS.stream()
        .filter(fallen -> state.get(Fighting.DROPPED.of(fallen)))
        .map(
            fallen -> {
              ActionRef take = (armed ? Fighting.TAKE_CLIP : Fighting.TAKE_GUN).of(fallen);
              double fetching =
                  Fighting.seconds(Fighting.RUN.of(fallen), state)
                      + Fighting.seconds(take, state)
                      + loading;
              return new Attack(
                  at(fallen, take, state), threat / (seconds + leanings.fetch() * fetching));
            });
  }

  /** Returns an action if the fighter is at an enemy's post, and otherwise the run there. */
  private static ActionRef at(Slot<Object> enemy, ActionRef action, StateView state) {
    return state.get(Fighting.AT) == Fighting.post(enemy) ? action : Fighting.RUN.of(enemy);
  }
}
