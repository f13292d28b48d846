package dev.replan.planning.agent;

import dev.replan.planning.Budget;
import dev.replan.planning.Fact;
import java.util.List;

/** How the agents of a brain think. {@link BrainBuilder} documents each part. */
record Settings(
    Budget budget, double noise, long stateLimit, int retryTicks, List<Fact> replanOn) {}
