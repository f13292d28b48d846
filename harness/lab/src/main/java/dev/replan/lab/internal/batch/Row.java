package dev.replan.lab.internal.batch;

import dev.replan.lab.internal.experiment.EpisodeSpec;
import dev.replan.worlds.internal.episode.Result;

/** An episode with its result. */
public record Row(EpisodeSpec episode, Result result) {}
