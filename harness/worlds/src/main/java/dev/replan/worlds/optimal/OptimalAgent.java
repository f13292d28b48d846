package dev.replan.worlds.optimal;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.worlds.Episode;
import dev.replan.worlds.Interference;
import dev.replan.worlds.Measure;
import dev.replan.worlds.Odds.InexactException;
import dev.replan.worlds.World;
import dev.replan.worlds.episode.Oracle;
import java.lang.ref.SoftReference;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Plays the policy with the best chance of reaching the goal before the time-out. */
public final class OptimalAgent implements Oracle {
  public static final Measure CHANCE =
      Measure.of("best_chance", "the best chance of success that any agent can have, as computed");

  private record Question(World world, Interference interference, double timeout) {}

  /** A policy takes long to find and much room to keep, so the collector decides which stay. */
  private final Map<Question, SoftReference<BestPolicy>> policies = new ConcurrentHashMap<>();

  @Override
  public String name() {
    return "optimal";
  }

  @Override
  public boolean supports(World world) {
    return world.odds().isPresent();
  }

  @Override
  public List<Measure> measures() {
    return List.of(CHANCE);
  }

  @Override
  public Map<String, Double> foresee(World world, Interference interference, double timeout) {
    return Map.of(CHANCE.name(), policy(new Question(world, interference, timeout)).chance());
  }

  @Override
  public void run(Episode episode) {
    run(episode, Interference.NONE);
  }

  @Override
  public void run(Episode episode, Interference interference) {
    policy(new Question(episode.world(), interference, episode.timeout())).play(episode);
  }

  private BestPolicy policy(Question question) {
    return known(question).orElseGet(() -> solve(question));
  }

  private Optional<BestPolicy> known(Question question) {
    return Optional.ofNullable(policies.get(question)).map(SoftReference::get);
  }

  /** One at a time, since each may take a good part of the heap. */
  private synchronized BestPolicy solve(Question question) {
    try {
      BestPolicy policy =
          known(question)
              .orElseGet(
                  () ->
                      new BestPolicy(
                          new Moves(question.world, question.interference), question.timeout));
      policies.put(question, new SoftReference<>(policy));
      return policy;
    } catch (InexactException e) {
      throw new InputException(
          "'optimal' cannot play " + Names.quote(question.world.name()) + ": " + e.getMessage());
    }
  }
}
