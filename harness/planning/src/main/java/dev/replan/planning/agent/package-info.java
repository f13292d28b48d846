/** The runtime of a game agent: sensors, a blackboard, goals or an HTN, and an executor. */
@NullMarked
package dev.replan.planning.agent;

import org.jspecify.annotations.NullMarked;
