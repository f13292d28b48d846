package dev.replan.cli;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.lab.batch.Cautions;
import dev.replan.lab.batch.Machine;
import dev.replan.lab.batch.Results;
import dev.replan.lab.batch.RunRequest;
import dev.replan.lab.batch.StoredRun;
import dev.replan.lab.catalog.CodeFingerprint;
import dev.replan.lab.catalog.Plugins;
import dev.replan.lab.experiment.Preflight;
import dev.replan.lab.shard.RunFolder;
import dev.replan.lab.store.CodeVersion;
import dev.replan.lab.store.Provenance;
import dev.replan.lab.store.RunStore;
import dev.replan.lab.store.Sitting;
import dev.replan.lab.study.Study;
import dev.replan.report.ReportFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Runs what is missing of each part of a study.
 *
 * @param whole has the study's folder, and the options that hold for every part
 */
record StudyRun(RunRequest whole, int jobs, Plugins plugins, RunOutput output) {
  /** Returns whether no episode ended in an error. */
  boolean execute(Study study) throws IOException, InterruptedException {
    check(study);
    boolean faultless = true;
    for (Study.Part part : study.parts()) {
      faultless &= execute(part);
    }
    return faultless;
  }

  Path folderOf(Study.Part part) {
    return whole
        .folder()
        .resolve("parts")
        .resolve(RunFolder.named(part.name()).path().getFileName());
  }

  /** Finds what would stop a later part before the first one runs. */
  private void check(Study study) throws IOException {
    Path folder = whole.folder();
    if (Files.isRegularFile(folder) || RunStore.existsIn(folder)) {
      String what = Files.isRegularFile(folder) ? "this is a file" : "this folder holds a run";
      throw new InputException(folder.toString(), what + "; choose another folder with --out");
    }
    ReportFolder.check(folder, ReportFolder.Subject.EPISODES);
    for (Study.Part part : study.parts()) {
      try {
        if (!RunStore.existsIn(folderOf(part))) {
          Preflight.requirePrograms(part.experiment().agents());
        }
      } catch (InputException missing) {
        throw new InputException(
            missing.getMessage() + "\nTo go without it, give --agents greedy-action,goap,hybrid");
      }
    }
  }

  private boolean execute(Study.Part part) throws IOException, InterruptedException {
    RunRequest request =
        new RunRequest(
            part.experiment(),
            whole.catalog(),
            folderOf(part),
            whole.shard(),
            whole.partOf(),
            whole.retryErrors(),
            whole.acceptPlanners(),
            whole.rerunChanged());
    try (StoredRun run = StoredRun.open(request)) {
      output.warn(Cautions.of(request, jobs, Machine.cores()));
      Sitting sitting = Machine.sitting(jobs, plugins.jars());
      StopSignals.interrupting(
          () -> BatchOptions.execute(run, part.name(), jobs, sitting, output.err()));
      Results results = Results.export(run.store());
      if (run.store().code().hasBuildOtherThan(CodeFingerprint.replan())) {
        output.warn(
            List.of(
                "another build of Replan ran the part %s; %s runs it again"
                    .formatted(Names.quote(part.name()), CodeVersion.OPTION)));
      }
      output.warn(Provenance.mixedCode(run.store()));
      output.warn(results.failedCalls());
      results.errors().forEach(error -> output.err().println("replan: " + error));
      return results.errors().isEmpty();
    }
  }
}
