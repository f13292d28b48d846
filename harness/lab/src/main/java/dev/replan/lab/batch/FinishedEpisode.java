package dev.replan.lab.batch;

import dev.replan.lab.experiment.EpisodeSpec;
import dev.replan.worlds.episode.EpisodeResult;

/** An episode with its result. */
public record FinishedEpisode(EpisodeSpec episode, EpisodeResult result) {}
