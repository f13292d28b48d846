package dev.replan.lab.experiment;

import dev.replan.worlds.Interference;
import dev.replan.worlds.episode.Setup;

/**
 * One episode of an experiment.
 *
 * @param number its place in episode order, from 1
 * @param condition with every factor of the experiment, also those that this world lacks
 * @param repeat from 1
 */
public record EpisodeSpec(
    long number, String agent, String className, Interference condition, int repeat, Setup setup) {}
