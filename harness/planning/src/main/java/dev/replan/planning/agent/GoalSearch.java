package dev.replan.planning.agent;

import dev.replan.planning.Action;
import dev.replan.planning.Answer;
import dev.replan.planning.Budget;
import dev.replan.planning.State;
import dev.replan.planning.search.engine.Resumable;
import dev.replan.planning.search.engine.Slice;
import dev.replan.planning.search.space.Prices;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A search for one goal's plan. */
final class GoalSearch extends SlicedSearch {
  /** What a search that ran ahead was asked, and what it found. */
  record Precedent(long tick, State from, List<Action> avoided, Answer answer, long made) {}

  private final PreparedGoal prepared;
  private long tick;
  private final BrainSettings settings;
  private final Slice slice = new Slice();
  private long seed;

  /** How many searches the agent made before this one, which with its seed decides the noise. */
  private long number;

  private @Nullable Resumable search;
  private long made;

  GoalSearch(AgentParts parts, PreparedGoal prepared, long number) {
    super(parts);
    this.prepared = prepared;
    this.tick = parts.memory().tick();
    this.settings = parts.settings();
    this.seed = parts.memory().seed();
    this.number = number;
  }

  @Override
  void begin(State start, List<Action> barred) {
    Prices prices = new Prices(settings.noise(), seed);
    prices.redraw(number);
    barred.forEach(action -> prices.bar(action, true));
    search = prepared.model().newHurriedSearch(prices, settings.stateLimit());
    search.start(start);
  }

  @Override
  @Nullable Answer resume(Budget budget) {
    try {
      Answer answer = Objects.requireNonNull(search).resume(slice.open(budget));
      return Slice.isPause(answer) ? null : answer;
    } finally {
      made += slice.spent();
    }
  }

  /** Agents that were spawned together often ask the same at once, and one answer does for all. */
  @Override
  void runAhead(Budget budget) {
    boolean shareable = settings.noise() == 0 && !prepared.looksOutside();
    Precedent known = prepared.precedent().get();
    if (known != null
        && known.tick() == tick
        && known.from().equals(from())
        && known.avoided().equals(avoided())) {
      made = known.made();
      settle(known.answer());
      return;
    }
    super.runAhead(budget);
    Answer answer = peek();
    if (shareable && answer != null) {
      prepared.precedent().set(new Precedent(tick, from(), avoided(), answer, made));
    }
  }

  @Override
  long made() {
    return made;
  }

  @Override
  void cancel() {
    if (search != null) {
      search.cancel();
    }
    search = null;
  }

  @Override
  void transfer(Archive archive) {
    super.transfer(archive);
    tick = archive.number(tick);
    seed = archive.number(seed);
    number = archive.number(number);
  }
}
