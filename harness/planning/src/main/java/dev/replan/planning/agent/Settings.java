package dev.replan.planning.agent;

import dev.replan.planning.Budget;
import dev.replan.planning.Fact;
import dev.replan.planning.Planner;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the agents of a brain think. {@link BrainBuilder} documents each part. */
record Settings(
    Budget budget,
    double noise,
    long stateLimit,
    int retryTicks,
    List<Fact> replanOn,
    @Nullable Planner planner) {}
