package dev.replan.cli;

import dev.replan.config.InputException;
import dev.replan.lab.shard.RunFolder;
import dev.replan.lab.store.RunStore;
import dev.replan.report.Report;
import dev.replan.report.RunReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Writes a report. */
@Command(
    name = "report",
    description = "Write tables, tests, figures and a page for a run or a CSV file.",
    footer = "  replan report runs/paper")
final class ReportCommand implements Callable<Integer> {
  private static final String EXTENSION = "(?i)(?<=[^.])\\.\\w{1,4}(\\.gz)?$";
  private static final String NO_MEMORY =
      "warning: the report ran out of memory; try 'replan report' with REPLAN_JAVA_OPTS=-Xmx4g";

  @Spec private CommandSpec command;

  @Parameters(
      paramLabel = "DIR-or-CSV",
      description =
          "A run's folder, finished or not, or a CSV file with agent and success columns.")
  private Path source;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where to write. Default: the run's folder, or runs/<name> for a file.")
  private @Nullable Path out;

  @Override
  public Integer call() throws IOException {
    if (out != null && Files.isRegularFile(out)) {
      throw new InputException(out.toString(), "--out needs a folder, but this is a file");
    }
    String name = String.valueOf(source.getFileName()).replaceFirst(EXTENSION, "");
    Report report =
        Files.isDirectory(source)
            ? RunReport.ofFolder(source, out != null ? out : source)
            : RunReport.ofFile(source, name, out != null ? out : freeFolder(name));
    report.answer().forEach(command.commandLine().getOut()::println);
    announce(report, report.notes(), command.commandLine());
    return ExitCode.DONE;
  }

  /** Writes the report that ends a run. A run that is too big for one has still succeeded. */
  static void finishRun(RunStore store, CommandLine console) throws IOException {
    console.getOut().flush();
    try {
      Report report = RunReport.ofFinished(store);
      console.getOut().println();
      report.answer().stream()
          .takeWhile(line -> !line.startsWith("- "))
          .forEach(console.getOut()::println);
      console.getOut().flush();
      announce(report, report.warnings(), console);
    } catch (InputException e) {
      console.getErr().println("warning: no report was written: " + e.getMessage());
    } catch (OutOfMemoryError e) {
      console.getErr().println(NO_MEMORY);
    }
  }

  /** A file's report must not replace that of a run that happens to have the same name. */
  private static Path freeFolder(String name) {
    Path folder = RunFolder.named(name).path();
    if (RunStore.existsIn(folder)) {
      throw new InputException(
          folder.toString(), "this folder holds a run; choose another with --out");
    }
    return folder;
  }

  private static void announce(Report report, List<String> notes, CommandLine console) {
    notes.forEach(note -> console.getErr().println("note: " + note));
    console.getErr().println("The report is " + report.page());
  }
}
