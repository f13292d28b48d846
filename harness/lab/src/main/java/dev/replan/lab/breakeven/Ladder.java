package dev.replan.lab.breakeven;

import dev.replan.config.Quantities;
import dev.replan.lab.experiment.SweptValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The agents of a break-even run: one planning agent at several latencies, and its rival. Their
 * names, such as {@code goap@300ms}, say all of that, so the episodes alone are enough to report
 * on.
 *
 * @param latencies in seconds, rising from 0
 */
public record Ladder(String agent, List<Double> latencies, String rival) {
  private static final Pattern RUNG = Pattern.compile("(.+)@(\\d{1,12}(?:\\.\\d{1,20})?m?s)");

  /** Recognises a ladder by its agents' names. */
  public static Optional<Ladder> among(Collection<String> agents) {
    for (String rival : agents) {
      Set<String> stems = new HashSet<>();
      TreeMap<Double, String> rungs = new TreeMap<>();
      for (String name : agents) {
        Matcher rung = RUNG.matcher(name);
        if (!name.equals(rival) && rung.matches()) {
          stems.add(rung.group(1));
          rungs.put(Quantities.seconds(rung.group(2)), name);
        }
      }
      if (stems.size() == 1 && rungs.size() == agents.size() - 1 && rungs.size() > 1) {
        var ladder = new Ladder(stems.iterator().next(), List.copyOf(rungs.keySet()), rival);
        if (rungs.firstKey() == 0 && ladder.rungs().equals(new ArrayList<>(rungs.values()))) {
          return Optional.of(ladder);
        }
      }
    }
    return Optional.empty();
  }

  /** Returns the planning agent's name at each latency. */
  public List<String> rungs() {
    return latencies.stream().map(this::rung).toList();
  }

  public String rung(double latency) {
    return agent + new SweptValue(SweptValue.LATENCY, Quantities.plain(latency)).suffix();
  }

  /** Tells whether a name is the planning agent's at some latency, in this ladder or not. */
  boolean looksLikeRung(String name) {
    Matcher rung = RUNG.matcher(name);
    return rung.matches() && rung.group(1).equals(agent);
  }

  public double longest() {
    return latencies.get(latencies.size() - 1);
  }
}
