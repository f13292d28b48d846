package dev.replan.planning.agent;

import dev.replan.planning.Task;

/** The parts of one agent that its policy works with. */
record Mind(Task task, Settings settings, Blackboard memory, Executor<?> executor, Tally tally) {}
