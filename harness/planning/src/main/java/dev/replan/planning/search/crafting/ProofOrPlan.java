package dev.replan.planning.search.crafting;

import dev.replan.planning.Answer.Limit;
import dev.replan.planning.search.engine.AStar;
import dev.replan.planning.search.engine.Algorithm;
import dev.replan.planning.search.engine.SearchEnd;
import dev.replan.planning.search.ints.IntList;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A* with a crafting search at its side. A* goes first, and is all that an easy task needs. Once
 * the crafting search has a plan, A* goes on for as long as a proof looks within reach. If it is
 * not, this ends as incomplete, with that plan as its {@link #best}.
 */
public final class ProofOrPlan implements Algorithm {
  /** The fewest states that A* has to itself. */
  private static final int HEAD_START = 300;

  private final AStar exact;
  private final Care care;
  private final int headStart;

  private @Nullable Supplier<CraftingSearch> maker;
  private @Nullable CraftingSearch crafting;
  private @Nullable IntList plan;
  private double cost = Double.POSITIVE_INFINITY;

  /** How A* gave up, if it has. */
  private @Nullable SearchEnd failure;

  private int checkpoint;
  private double boundAtCheckpoint;
  private double boundBefore;

  public ProofOrPlan(AStar exact, Cookbook book, Care care, Supplier<CraftingSearch> maker) {
    this.exact = exact;
    this.care = care;
    this.maker = maker;
    // Where stocks only run down, few of the states that they spell can be reached, and A* mostly
    // ends for less than the beams would cost.
    headStart = book.renewsStock ? HEAD_START : care.patience;
    checkpoint = care.trial / 4;
  }

  @Override
  public @Nullable SearchEnd step() {
    if (crafting != null) {
      return craft(crafting);
    }
    if (maker != null && exact.size() > (failure == null ? headStart : HEAD_START)) {
      crafting = maker.get();
      maker = null;
      return null;
    }
    if (plan != null && exact.bound() >= cost - Conversion.SLACK) {
      return new SearchEnd.Found(plan);
    }
    if (failure != null) {
      return failure;
    }
    if (exact.size() > checkpoint && !isWithinReach()) {
      return new SearchEnd.Stopped(Limit.INCOMPLETE);
    }
    SearchEnd end = exact.step();
    if (end instanceof SearchEnd.Stopped stop && !stop.isPause()) {
      failure = end;
      return null;
    }
    return end;
  }

  private @Nullable SearchEnd craft(CraftingSearch search) {
    SearchEnd end = search.step();
    if (end == null || (end instanceof SearchEnd.Stopped stop && stop.isPause())) {
      return end;
    }
    shed();
    return null;
  }

  /**
   * Each time that the states double, the bound is taken to go on growing by the best factor of the
   * last two doublings.
   */
  private boolean isWithinReach() {
    double bound = exact.bound();
    double factor = Math.max(bound / boundAtCheckpoint, boundAtCheckpoint / boundBefore);
    double doublings = Math.log((double) care.reach / checkpoint) / Math.log(2);
    boolean hopeful =
        plan == null
            || checkpoint < care.trial
            || (doublings >= 1 && bound * Math.pow(factor, doublings) >= cost);
    boundBefore = boundAtCheckpoint;
    boundAtCheckpoint = bound;
    checkpoint = (int) Math.min(Integer.MAX_VALUE, 2L * checkpoint);
    return hopeful;
  }

  @Override
  public @Nullable IntList best() {
    return crafting == null ? plan : crafting.best();
  }

  @Override
  public long bytes() {
    return exact.bytes() + (crafting == null ? 0 : crafting.bytes());
  }

  /** Ends the crafting search, and keeps its plan. */
  @Override
  public boolean shed() {
    if (crafting == null) {
      return false;
    }
    plan = crafting.best();
    cost = crafting.cost();
    crafting.release();
    crafting = null;
    return true;
  }

  @Override
  public void release() {
    shed();
    exact.release();
  }
}
