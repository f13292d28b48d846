package dev.replan.lab.experiment;

import dev.replan.config.Names;
import dev.replan.config.OutsideCode;
import dev.replan.config.Quantities;
import dev.replan.config.Setting;
import dev.replan.lab.catalog.PlannerCatalog;
import dev.replan.planning.Budget;
import dev.replan.planning.Planner;
import dev.replan.worlds.Agent;
import dev.replan.worlds.episode.BoundedPlanner;
import dev.replan.worlds.episode.Deliberation;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads an agent's planner, the price of its thinking and its limits. */
final class ThinkingReader {
  static final List<String> KEYS = List.of("planner", "options", "limit");

  private static final double OUTSIDE_SECONDS_A_CALL = 10;

  private enum Model {
    FREE,
    MODELLED,
    MEASURED
  }

  private final PlannerCatalog planners;
  private final Map<String, Object> resolved;

  /** Makes a reader that adds each setting, defaults filled in, to {@code resolved}. */
  ThinkingReader(PlannerCatalog planners, Map<String, Object> resolved) {
    this.planners = planners;
    this.resolved = resolved;
  }

  BoundedPlanner planner(Setting entry, String fallback) {
    Planner planner = named(entry, fallback);
    Setting limit = entry.find("limit").orElseGet(() -> Setting.of(Map.of()));
    // Any other planner may not stop at a number of evaluations, and so gets a limit on time.
    boolean repeatable = planner.isRepeatable();
    return new BoundedPlanner(
        planner, budget(limit, repeatable), repeatable && limit.entries().isEmpty());
  }

  /** Refuses a price under which the thinking that it is meant for would be free. */
  Deliberation deliberation(Setting entry, Agent agent, @Nullable BoundedPlanner planner) {
    Optional<Setting> given = entry.find("deliberation");
    boolean repeatable =
        agent.isRepeatable() && (planner == null || planner.planner().isRepeatable());
    Deliberation deliberation =
        given
            .map(ThinkingReader::deliberation)
            .orElse(Deliberation.usual(agent.thinks(), repeatable));
    boolean counts = agent.thinks() && (planner == null || planner.planner().countsEffort());
    if (given.isPresent()
        && !counts
        && deliberation instanceof Deliberation.Modelled price
        && price.needsEffort()) {
      throw given
          .get()
          .error(
              Names.quote(planner == null ? agent.name() : planner.planner().name())
                  + " reports no evaluations, so a price for each would let it think for free. Use 'measured', or a price with only 'fixed' and 'per-action'");
    }
    if (agent.thinks() || given.isPresent()) {
      resolved.put("deliberation", written(deliberation, agent));
    }
    return deliberation;
  }

  private Planner named(Setting entry, String fallback) {
    Optional<Setting> named = entry.find("planner");
    if (named.isEmpty() && entry.find("agent").isEmpty() && !isNamedAfterItsAgent()) {
      named =
          Optional.of(
              entry
                  .find("name")
                  .filter(name -> planners.find(name.text()).isPresent())
                  .orElseGet(() -> entry.get("planner")));
    }
    resolved.put("planner", named.map(Setting::text).orElse(fallback));
    Planner planner = named.map(planners::get).orElseGet(() -> planners.get(fallback));
    Optional<Setting> options = entry.find("options");
    if (options.isEmpty()) {
      return planner;
    }
    resolved.put("options", options.get());
    return PlannerCatalog.configure(planner, options.get());
  }

  private boolean isNamedAfterItsAgent() {
    return resolved.getOrDefault("name", "").equals(resolved.get("agent"));
  }

  private static Deliberation deliberation(Setting value) {
    Setting terms = value.isMapping() ? value : Setting.of(Map.of());
    terms.allowOnly(
        "model", "fixed", "per-action", "per-evaluation", "per-unit", "per-work", "scale");
    Model implied = terms.find("scale").isPresent() ? Model.MEASURED : Model.MODELLED;
    Optional<Setting> model = value.isMapping() ? value.find("model") : Optional.of(value);
    return switch (model.map(name -> name.choice(Model.class)).orElse(implied)) {
      case FREE -> {
        terms.allowOnly("model");
        yield new Deliberation.Free();
      }
      case MODELLED ->
          modelled(
              terms.allowOnly(
                  "model", "fixed", "per-action", "per-evaluation", "per-unit", "per-work"));
      case MEASURED ->
          new Deliberation.Measured(
              terms
                  .allowOnly("model", "scale")
                  .find("scale")
                  .map(n -> n.number(1e-6, 1e9))
                  .orElse(1.0));
    };
  }

  private static Deliberation modelled(Setting terms) {
    if (terms.entries().keySet().stream().allMatch("model"::equals)) {
      return Deliberation.Modelled.DEFAULT;
    }
    if (terms.find("per-unit").isPresent() && terms.find("per-evaluation").isPresent()) {
      throw terms.error(
          "an evaluation is a planner's unit, so give 'per-unit' or 'per-evaluation'");
    }
    return new Deliberation.Modelled(
        terms.find("fixed").map(Setting::seconds).orElse(0.0),
        terms.find("per-action").map(Setting::seconds).orElse(0.0),
        terms
            .find("per-unit")
            .or(() -> terms.find("per-evaluation"))
            .map(Setting::seconds)
            .orElse(0.0),
        terms.find("per-work").map(Setting::seconds).orElse(0.0));
  }

  /** Returns a price as the values of a definition. */
  private static Object written(Deliberation deliberation, Agent agent) {
    Map<String, Object> terms = new LinkedHashMap<>();
    if (deliberation instanceof Deliberation.Modelled price) {
      terms.put("model", Model.MODELLED);
      terms.put("fixed", price.fixed());
      terms.put("per-action", price.perAction());
      terms.put(
          agent instanceof OutsideCode ? "per-unit" : "per-evaluation", price.perEvaluation());
      if (price.perWork() > 0) {
        terms.put("per-work", price.perWork());
      }
    } else if (deliberation instanceof Deliberation.Measured measured) {
      terms.put("model", Model.MEASURED);
      terms.put("scale", measured.scale());
    }
    return terms.isEmpty() ? Model.FREE : terms;
  }

  private Budget budget(Setting limit, boolean repeatable) {
    limit.allowOnly("evaluations", "time", "memory");
    Map<String, Object> written = new LinkedHashMap<>();
    Budget budget = Budget.unlimited();
    if (limit.find("evaluations").isPresent()) {
      budget = budget.withEvaluations(limit.get("evaluations").whole(1, Long.MAX_VALUE));
      written.put("evaluations", budget.evaluations());
    }
    if (limit.find("time").isPresent() || !repeatable) {
      double seconds = limit.find("time").map(Setting::seconds).orElse(OUTSIDE_SECONDS_A_CALL);
      if (seconds == 0) {
        throw limit.get("time").error("must be above 0");
      }
      budget = budget.withTime(Duration.ofNanos(Math.round(seconds * 1e9)));
      written.put("time", seconds);
    }
    if (limit.find("memory").isPresent()) {
      budget = budget.withMemory(limit.get("memory").parse(Quantities::bytes));
      written.put("memory", budget.bytes() + "B");
    }
    if (!written.isEmpty()) {
      resolved.put("limit", written);
    }
    return budget;
  }
}
