package dev.replan.cli;

import dev.replan.config.InputException;
import dev.replan.lab.catalog.Catalog;
import dev.replan.lab.store.RunStore;
import dev.replan.report.replay.Replay;
import dev.replan.report.replay.ReplayPage;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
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

  @Option(names = "--text", description = "Print the events; write a page only if --out is given.")
  private boolean text;

  @Option(
      names = "--out",
      paramLabel = "PATH",
      description = "The page's .html file, or its folder. Default: DIR/replays.")
  private @Nullable Path out;

  @Mixin private PlannerOptions planners;

  @Override
  public Integer call() throws IOException {
    List<Replay> replays = new ArrayList<>();
    try (RunStore store = RunStore.open(run)) {
      Catalog catalog = Catalog.load(planners.plugins(), planners.catalog());
      replays.add(new Replay(store, episode, catalog));
      if (versus != null) {
        replays.add(new Replay(store, replays.get(0).twin(store, versus), catalog));
      }
    }
    PrintWriter stdout = command.commandLine().getOut();
    PrintWriter err = command.commandLine().getErr();
    for (Replay replay : replays) {
      stdout.print(text ? replay.log() : replay.headline());
    }
    stdout.flush();
    if (!text || out != null) {
      Path page = page(replays);
      String html = ReplayPage.render(replays);
      Files.createDirectories(page.toAbsolutePath().getParent());
      Files.writeString(page, html);
      (text ? err : stdout).println("The replay is " + page);
    }
    Replay.caveat(replays).ifPresent(caveat -> err.println("warning: " + caveat));
    List<String> mismatches = replays.stream().flatMap(r -> r.mismatch().stream()).toList();
    mismatches.forEach(mismatch -> err.println("replan: " + mismatch));
    return mismatches.isEmpty() ? ExitCode.DONE : ExitCode.FAILED;
  }

  private Path page(List<Replay> replays) {
    if (out != null && out.toString().matches("(?is).*\\.html?") && !Files.isDirectory(out)) {
      return out;
    }
    if (out != null && Files.isRegularFile(out)) {
      throw new InputException(out.toString(), "--out needs a folder or a name that ends in .html");
    }
    return (out != null ? out : run.resolve("replays"))
        .resolve(
            replays.stream()
                .map(replay -> Long.toString(replay.number()))
                .collect(Collectors.joining("-versus-", "episode-", ".html")));
  }
}
