package dev.replan.worlds.episode;

import dev.replan.worlds.Interference;
import dev.replan.worlds.World;

/** Everything that an episode is a function of, besides answers from outside. */
public record Setup(
    World world, Interference interference, Player player, long seed, double timeout) {}
