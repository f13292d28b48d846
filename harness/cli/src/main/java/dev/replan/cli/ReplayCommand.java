package dev.replan.cli;

import dev.replan.config.InputException;
import dev.replan.config.Names;
import dev.replan.config.OwnFile;
import dev.replan.lab.catalog.Catalog;
import dev.replan.lab.store.Provenance;
import dev.replan.lab.store.RunStore;
import dev.replan.report.replay.Epilogue;
import dev.replan.report.replay.Replay;
import dev.replan.report.replay.ReplayPage;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Plays a stored episode again. */
@Command(
    name = "replay",
    description = "Show one episode of a run as an animated page or as a log.",
    footer = "  replan replay runs/paper 12600 --versus greedy")
final class ReplayCommand implements Callable<Integer> {
  @Spec private CommandSpec command;

  @Parameters(index = "0", paramLabel = "DIR", description = "The run's folder.")
  private Path run;

  @Parameters(
      index = "1",
      paramLabel = "EPISODE",
      description = "The episode's number, as in episodes.csv and the report.")
  private long episode;

  @Option(
      names = "--versus",
      paramLabel = "AGENT",
      description = "Also show this agent under the same interference.")
  private @Nullable String versus;

  @Option(
      names = "--versus-run",
      paramLabel = "DIR",
      description = "Also show the same episode of another run; with --versus, that agent's.")
  private @Nullable Path otherRun;

  @Option(names = "--text", description = "Print the events; write a page only if --out is given.")
  private boolean text;

  @Option(
      names = "--out",
      paramLabel = "PATH",
      description = "The page's .html file, or its folder. Default: DIR/replays.")
  private @Nullable Path out;

  @Option(
      names = "--run-plugins",
      description = "Load the plugins from where the run found them. They are code: trust the run.")
  private boolean runPlugins;

  @Mixin private PlannerOptions planners;

  @Override
  public Integer call() throws IOException {
    List<Replay> replays = restore();
    PrintWriter stdout = command.commandLine().getOut();
    PrintWriter err = command.commandLine().getErr();
    List<Epilogue> ends = List.of();
    if (text) {

      ends = replays.stream().map(replay -> replay.print(stdout)).toList();
      stdout.flush();
    }
    if (!text || out != null) {
      Path path = page(replays);
      var page = new ReplayPage(replays);
      ends = page.ends();
      Files.createDirectories(path.toAbsolutePath().getParent());
      if (ReplayPage.isFromFirstRelease(path)) {
        Files.delete(path);
      }
      OwnFile.write(new OwnFile(path, page.html(), "<!-- %s -->"));
      for (int i = 0; !text && i < replays.size(); i++) {
        stdout.print(replays.get(i).headline(ends.get(i)));
      }
      (text ? err : stdout).println("The replay is " + path);
    }
    Replay.caveats(replays).forEach(caveat -> err.println("warning: " + caveat));
    List<String> mismatches = ends.stream().flatMap(end -> end.mismatch().stream()).toList();
    mismatches.forEach(mismatch -> err.println("replan: " + mismatch));
    return mismatches.isEmpty() ? ExitCode.DONE : ExitCode.FAILED;
  }

  private List<Replay> restore() {
    try (RunStore store = RunStore.open(run)) {
      if (runPlugins) {
        planners.addPlugins(Provenance.pluginFiles(store));
      }
      Catalog catalog = Catalog.load(planners.plugins(), planners.catalog());
      var first = new Replay(store, episode, catalog);
      if (otherRun != null) {
        return besideItsTwinIn(otherRun, first, catalog);
      }
      if (first.agent().equals(versus)) {
        throw new InputException(
            "episode %d belongs to %s; --versus needs another agent"
                .formatted(episode, Names.quote(first.agent())));
      }
      return versus == null
          ? List.of(first)
          : List.of(first, new Replay(store, first.twin(store, versus), catalog));
    }
  }

  private List<Replay> besideItsTwinIn(Path folder, Replay first, Catalog catalog) {
    try (RunStore other = RunStore.open(folder)) {
      var twin =
          new Replay(other, first.twin(other, versus == null ? first.agent() : versus), catalog);
      boolean alike = name(run).equals(name(folder));
      return List.of(
          first.ofRun(alike ? "first run" : name(run)),
          twin.ofRun(alike ? "second run" : name(folder)));
    }
  }

  private static String name(Path folder) {
    return Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "run");
  }

  private Path page(List<Replay> replays) {
    if (out != null && out.toString().matches("(?is).*\\.html?") && !Files.isDirectory(out)) {
      return out;
    }
    if (out != null && Files.isRegularFile(out)) {
      throw new InputException(out.toString(), "--out needs a folder or a name that ends in .html");
    }
    String name = "episode-" + episode;
    if (replays.size() > 1) {
      name += "-versus-" + (otherRun == null ? "" : name(otherRun) + "-") + replays.get(1).number();
    }
    return (out != null ? out : run.resolve("replays")).resolve(name + ".html");
  }
}
