package dev.replan.lab.internal.experiment;

import dev.replan.worlds.internal.episode.Player;

/**
 * An agent of an experiment, under the name that its rows carry.
 *
 * @param definition every setting on one line, defaults filled in, which {@link AgentReader} reads
 *     back
 */
public record Entrant(String name, Player player, String definition) {}
