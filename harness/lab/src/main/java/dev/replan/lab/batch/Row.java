package dev.replan.lab.batch;

import dev.replan.lab.experiment.EpisodeSpec;
import dev.replan.worlds.episode.Result;

/** An episode with its result. */
public record Row(EpisodeSpec episode, Result result) {}
