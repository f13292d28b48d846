package dev.replan.worlds;

import dev.replan.planning.Answer;

/**
 * A planner's answer, and the span of simulated time that it costs. An agent must not act on the
 * answer before {@code readyAt}; see {@link Episode#await}.
 */
public record Thought(Answer answer, double startedAt, double readyAt) {}
