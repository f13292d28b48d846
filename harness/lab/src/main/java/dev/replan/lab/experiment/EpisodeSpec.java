package dev.replan.lab.experiment;

import dev.replan.worlds.episode.Setup;

/**
 * One episode of an experiment.
 *
 * @param number its place in episode order, from 1
 * @param repeat from 1
 */
public record EpisodeSpec(long number, String agent, String className, int repeat, Setup setup) {}
