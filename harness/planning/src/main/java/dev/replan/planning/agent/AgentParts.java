package dev.replan.planning.agent;

import dev.replan.planning.Task;

/** The parts of one agent that its decider works with. */
record AgentParts(
    Task task,
    BrainSettings settings,
    Blackboard memory,
    Executor<?> executor,
    Setbacks setbacks,
    Listeners listeners,
    Mishaps mishaps) {}
