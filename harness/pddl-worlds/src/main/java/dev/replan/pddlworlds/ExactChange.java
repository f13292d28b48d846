package dev.replan.pddlworlds;

import dev.replan.pddl.ground.Grounding;
import dev.replan.planning.Action;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Comparison;
import dev.replan.planning.Condition;
import dev.replan.planning.Effect;
import dev.replan.planning.Fact;
import dev.replan.planning.MutableState;
import dev.replan.planning.State;
import dev.replan.planning.StateView;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Odds.Changes;
import dev.replan.worlds.Odds.InexactException;
import dev.replan.worlds.Odds.Successor;
import dev.replan.worlds.kit.Gaps;
import dev.replan.worlds.kit.Lever;
import dev.replan.worlds.kit.LeverStream;
import dev.replan.worlds.kit.Selection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Lists all that one change of a {@link LeverStream} can make of a state, with the chances. */
final class ExactChange {
  private static final int MOST_SUCCESSORS = 1 << 14;

  /** A change part of the way through: its state, and the events that have yet to take a turn. */
  private record Stage(State state, List<Action> waiting) {}

  private record Listing(State from, List<Successor> successors) {}

  private final Physics physics;
  private final Grounding grounding;
  private final PddlOdds odds;
  private final Interference interference;
  private final List<Lever.Volatile> atoms;
  private final Map<Action, Set<Fact>> reads = new HashMap<>();
  private final Map<Action, Set<Fact>> writes = new HashMap<>();

  /** The events that change a quantity, which are taken to commute with no other. */
  private final Set<Action> numeric = new HashSet<>();

  /** Every option of a state asks about the same change. */
  private volatile @Nullable Listing last;

  private ExactChange(Physics physics, Grounding grounding, PddlOdds odds, Interference condition) {
    this.physics = physics;
    this.grounding = grounding;
    this.odds = odds;
    this.interference = condition;
    this.atoms = physics.volatileAtoms(grounding);
    grounding.events().forEach(this::index);
  }

  static Optional<Changes> of(
      Physics physics, Grounding grounding, PddlOdds odds, Interference interference) {
    require(physics.goals().isEmpty(), "it has goals that arrive or are withdrawn");
    require(
        physics.events().values().stream().noneMatch(EventRule::hasRate),
        "an event with a rate can come at any moment");
    boolean meddles = physics.meddling() != Physics.Meddling.FALSE;
    if (PddlWorld.isCalm(interference)
        || (!meddles && physics.volatiles().isEmpty() && grounding.events().isEmpty())) {
      return Optional.empty();
    }
    require(!meddles, "the meddler's moves have no declared odds");
    require(
        physics.rules().gaps() == Gaps.FIXED,
        "its changes can come at any moment; set 'rules: {gaps: fixed}'");
    require(
        physics.rules().selection() == Selection.INDEPENDENT,
        "its picks depend on each other; set 'rules: {selection: independent}'");
    ExactChange change = new ExactChange(physics, grounding, odds, interference);
    return Optional.of(new Changes(interference.delay(), change::successors));
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new InexactException(otherwise);
    }
  }

  private List<Successor> successors(StateView start) {
    Listing known = last;
    if (known == null || !known.from.sameAs(start)) {
      known = new Listing(start.snapshot(), list(start.snapshot()));
      last = known;
    }
    return known.successors;
  }

  private List<Successor> list(State start) {
    List<Action> possible =
        odds.events().stream().filter(e -> picked(e) > 0 && e.isApplicable(start)).toList();
    Map<Stage, Double> stages = Map.of(new Stage(start, possible), 1.0);
    for (Lever.Volatile atom : atoms) {
      Map<Stage, Double> next = new LinkedHashMap<>();
      stages.forEach((stage, chance) -> pick(atom, stage, chance, next));
      stages = next;
    }
    for (int turn = 0; turn < possible.size(); turn++) {
      Map<Stage, Double> next = new LinkedHashMap<>();
      stages.forEach((stage, chance) -> takeTurn(stage, chance, next));
      stages = next;
    }
    return stages.entrySet().stream()
        .map(stage -> new Successor(stage.getValue(), stage.getKey().state))
        .toList();
  }

  private void pick(Lever.Volatile atom, Stage stage, double chance, Map<Stage, Double> next) {
    boolean value = stage.state.get(atom.fact());
    Lever.Mood flipper = value == atom.helpfulValue() ? Lever.Mood.HOSTILE : Lever.Mood.FRIENDLY;
    double flips = interference.impact() * flipper.chance(interference.friendliness());
    MutableState flipped = stage.state.mutableCopy().set(atom.fact(), !value);
    grounding.task().derive(flipped);
    add(next, stage, chance * (1 - flips));
    add(next, new Stage(flipped.snapshot(), stage.waiting), chance * flips);
  }

  /** Any waiting event may come next. One that commutes with all the others may as well be it. */
  private void takeTurn(Stage stage, double chance, Map<Stage, Double> next) {
    List<Action> firsts =
        stage.waiting.stream()
            .filter(one -> stage.waiting.stream().allMatch(other -> commute(one, other)))
            .findFirst()
            .map(List::of)
            .orElse(stage.waiting);
    double share = chance / firsts.size();
    for (Action event : firsts) {
      List<Action> rest = stage.waiting.stream().filter(other -> !other.equals(event)).toList();
      double happens = event.isApplicable(stage.state) ? picked(event) : 0;
      add(next, new Stage(stage.state, rest), share * (1 - happens));
      for (Successor outcome : odds.outcomes(event, stage.state)) {
        add(next, new Stage(outcome.state(), rest), share * happens * outcome.chance());
      }
    }
  }

  private double picked(Action event) {
    return interference.impact() * physics.rule(event).side().chance(interference.friendliness());
  }

  private static void add(Map<Stage, Double> stages, Stage stage, double chance) {
    if (chance > 0) {
      stages.merge(stage, chance, Double::sum);
      require(
          stages.size() <= MOST_SUCCESSORS,
          "one change can go more than the limit of " + MOST_SUCCESSORS + " ways");
    }
  }

  private boolean commute(Action one, Action other) {
    return one.equals(other) || (leavesAlone(one, other) && leavesAlone(other, one));
  }

  private boolean leavesAlone(Action one, Action other) {
    if (numeric.contains(one)) {
      return false;
    }
    Set<Fact> written = writes.getOrDefault(one, Set.of());
    return Collections.disjoint(written, reads.getOrDefault(other, Set.of()))
        && Collections.disjoint(written, writes.getOrDefault(other, Set.of()));
  }

  private void index(Action event) {
    List<Effect> effects =
        Objects.requireNonNull(odds.consequence(event)).possibleEffects().toList();
    if (Objects.requireNonNull(odds.consequence(event)).parts().stream()
        .anyMatch(part -> !part.updates().isEmpty())) {
      numeric.add(event);
    }
    Set<Fact> read = new HashSet<>();
    Consumer<Condition> note =
        leaf -> {
          boolean isBasic =
              leaf instanceof Comparison test
                  && !(test.fact() instanceof BoolFact flag && flag.isDerived());
          read.addAll(isBasic ? List.of(((Comparison) leaf).fact()) : grounding.task().facts());
        };
    event.precondition().forEachLeaf(note);
    effects.forEach(effect -> effect.condition().forEachLeaf(note));
    reads.put(event, read);
    writes.put(event, effects.stream().map(Effect::fact).collect(Collectors.toSet()));
  }
}
