package dev.replan.cli;

import dev.replan.config.InputException;
import dev.replan.lab.batch.Machine;
import dev.replan.lab.batch.RunRequest;
import dev.replan.lab.catalog.Catalog;
import dev.replan.lab.shard.Shard;
import dev.replan.lab.study.DomainProfile;
import dev.replan.lab.study.JoinedEpisodes;
import dev.replan.lab.study.Study;
import dev.replan.lab.study.StudyDesigns;
import dev.replan.lab.text.Columns;
import dev.replan.report.StudyReport;
import dev.replan.report.section.Block;
import dev.replan.report.table.Cell;
import dev.replan.report.table.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Asks the paper's question in a folder of domains. */
@Command(
    name = "study",
    description = "Find where planning pays in a folder of PDDL domains, and why.",
    footer = "  replan study --quick")
final class StudyCommand implements Callable<Integer> {
  private static final int MOST_REPEATS = 1000;
  private static final String EVERY_TASK = "every-task";

  @Spec private CommandSpec command;

  @Parameters(
      paramLabel = "DIR",
      arity = "0..1",
      description = "The tasks, with a folder for each domain.")
  private @Nullable Path tasks;

  @Option(
      names = "--quick",
      description = "One repeat without lama-first, by default on Replan's own domains.")
  private boolean quick;

  @Option(names = "--published", description = "Take only the tasks of the published study.")
  private boolean published;

  @Option(names = "--suite", description = "Run the frozen suite, which needs those tasks too.")
  private boolean suite;

  @Option(
      names = "--agents",
      split = ",",
      paramLabel = "NAME",
      description = "Default: greedy-action, goap, hybrid and, but for the suite, lama-first.")
  private @Nullable List<String> agents;

  @Option(
      names = "--ablation",
      description = "As the agents, take hybrid whole and without each of its parts.")
  private boolean ablation;

  @Option(
      names = "--repeats",
      paramLabel = "N",
      description = "Seeds for each task and condition. Default: 3, and 1 for outside programs.")
  private @Nullable Integer repeats;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "Episodes at a time. Default: all cores.")
  private int jobs = Machine.cores();

  @Mixin private ResumeOptions resume;
  @Mixin private PlannerOptions planners;

  @Override
  public Integer call() throws IOException, InterruptedException {
    checkOptions();
    RunOutput output = new RunOutput(command.commandLine());
    Catalog catalog = Catalog.load(planners.plugins(), planners.catalog());
    Study study = adjusted(design(catalog, output), catalog);
    Study.Part first = study.parts().get(0);
    RunRequest whole =
        resume.request(
            first.experiment().withName(study.name()), catalog, Shard.WHOLE, Optional.empty());
    StudyRun run = new StudyRun(whole, jobs, planners.plugins(), output);
    boolean faultless = run.execute(study);

    List<DomainProfile> domains = suite ? List.of() : DomainProfile.of(first, catalog);
    Path out = whole.folder();
    List<Study.Part> counted = study.parts().stream().filter(Study.Part::counts).toList();
    StudyReport report =
        StudyReport.write(study.name(), join(run, counted), study.agents(), domains, out);
    if (counted.size() < study.parts().size()) {
      String name = study.name() + "-" + EVERY_TASK;
      StudyReport.write(
          name, join(run, study.parts()), study.agents(), domains, out.resolve(EVERY_TASK));
    }
    report.analysis().forEach(block -> print(block, output));
    output.out().flush();
    output.err().println("The report is " + report.report().page());
    output.err().println("The analysis is in " + out.resolve(StudyReport.ANALYSIS));
    return faultless ? ExitCode.DONE : ExitCode.FAILED;
  }

  private void checkOptions() {
    BatchOptions.checkJobs(jobs);
    if (repeats != null && (repeats < 1 || repeats > MOST_REPEATS)) {
      throw new InputException("--repeats must be between 1 and " + MOST_REPEATS);
    }
    if (ablation && agents != null) {
      throw new InputException("--ablation chooses the agents, so leave out --agents");
    }
    if (tasks == null && (!quick || published || suite)) {
      throw new InputException(
          "name the folder of the tasks; only 'replan study --quick' does without one");
    }
  }

  private Study design(Catalog catalog, RunOutput output) {
    Path own = Path.of(System.getProperty("replan.home", ""), "domains");
    StudyDesigns designs = new StudyDesigns(catalog, tasks != null ? tasks : own);
    if (suite) {
      return designs.suite(own);
    }
    return published ? designs.published() : designs.ofFolder(line -> output.warn(List.of(line)));
  }

  private Study adjusted(Study design, Catalog catalog) {
    Study study = quick ? design.withName(design.name() + "-quick").withRepeats(1) : design;
    if (ablation) {
      study = study.withAblations(catalog);
    } else if (agents != null) {
      study = study.withAgents(agents, catalog);
    } else if (quick) {
      study = study.withBuiltInAgents();
    }
    study = study.withProgramsApart();
    return repeats != null ? study.withRepeats(repeats) : study;
  }

  private static String join(StudyRun run, List<Study.Part> parts) throws IOException {
    JoinedEpisodes joined = new JoinedEpisodes();
    for (Study.Part part : parts) {
      joined.add(part, run.folderOf(part));
    }
    return joined.csv();
  }

  private static void print(Block block, RunOutput output) {
    if (block instanceof Block.Note note) {
      output.out().println(note.text());
    } else if (block instanceof Block.Tabular tabular) {
      Table table = tabular.table();
      List<List<String>> lines = new ArrayList<>(List.of(table.headings()));
      table.rows().forEach(row -> lines.add(row.stream().map(Cell::text).toList()));
      output.out().println(table.caption() + "\n" + Columns.align(lines));
    }
  }
}
