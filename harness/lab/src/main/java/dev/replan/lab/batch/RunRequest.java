package dev.replan.lab.batch;

import dev.replan.lab.catalog.Catalog;
import dev.replan.lab.experiment.Experiment;
import dev.replan.lab.shard.Shard;
import java.nio.file.Path;
import java.util.Optional;

/**
 * An experiment, and where and how to run it.
 *
 * @param experiment as its file describes it, so that time-outs may be open
 * @param partOf a run that this shard belongs to: its time-outs hold, and its episodes are skipped
 * @param acceptPlanners whether outside planners may have changed since the last sitting
 * @param rerunChanged whether episodes that other code ran are superseded and run again
 */
public record RunRequest(
    Experiment experiment,
    Catalog catalog,
    Path folder,
    Shard shard,
    Optional<Path> partOf,
    boolean retryErrors,
    boolean acceptPlanners,
    boolean rerunChanged) {}
