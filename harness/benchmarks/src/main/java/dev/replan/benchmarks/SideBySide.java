package dev.replan.benchmarks;

import dev.replan.benchmarks.Peers.Peer;
import dev.replan.pddl.write.GroundPddl;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Times {@code goap} beside other planners on the same questions, in one run. */
@Command(
    name = "benchmark peers",
    mixinStandardHelpOptions = true,
    description = "Times goap beside PDDL4J's FF and the programs that are named.")
public final class SideBySide implements Callable<Integer> {
  private static final int WARM_UP_MILLIS = 200;

  @Spec private CommandSpec spec;

  @Option(names = "--ff", paramLabel = "PROGRAM", description = "FF 2.3, with its limits raised.")
  private @Nullable String ff;

  @Option(names = "--fast-downward", paramLabel = "PROGRAM", description = "fast-downward.py.")
  private @Nullable String fastDownward;

  @Option(
      names = "--states",
      paramLabel = "N",
      description = "Mid-episode states for each size, with a plan and without (default: 4).")
  private int states = 4;

  private final Map<String, Peer> peers = new LinkedHashMap<>();

  /** A call, and the same question in PDDL. */
  private record Question(Call call, GroundPddl.Texts texts) {}

  public static void main(String[] arguments) {
    CommandLine command = new CommandLine(new SideBySide());
    command.setExecutionExceptionHandler(
        (error, line, parsed) -> {
          line.getErr().println("benchmark: " + error);
          return 1;
        });
    System.exit(command.execute(arguments));
  }

  @Override
  public Integer call() throws Exception {
    peers.put(TimingTable.OURS, Peers.goap());
    if (ff != null) {
      peers.put("FF, whole process", Peers.ff(locate(ff)));
    }
    if (fastDownward != null) {
      peers.put("lama-first, search", Peers.fastDownward(locate(fastDownward)));
    }
    peers.put("PDDL4J FF, search", Peers.pddl4j());
    Path folder = Files.createTempDirectory("replan-peers");
    try {
      compare("The twelve mazes", mazes(), folder);
      compare("Mid-episode states with a plan", midEpisode(true), folder);
      compare("Mid-episode states without a plan", midEpisode(false), folder);
    } finally {
      try (Stream<Path> files = Files.list(folder)) {
        for (Path file : files.toList()) {
          Files.delete(file);
        }
      }
      Files.delete(folder);
    }
    return 0;
  }

  /** Programs run in a scratch folder, where a relative path would mean something else. */
  private static String locate(String program) {
    Path path = Path.of(program);
    return path.getParent() == null ? program : path.toAbsolutePath().toString();
  }

  private static List<Question> mazes() throws IOException {
    List<Question> questions = new ArrayList<>();
    for (PddlMazes.Entry maze : PddlMazes.list()) {
      Path folder = PddlMazes.folder(maze.name());
      String domain = Files.readString(folder.resolve(Peers.DOMAIN));
      String problem = Files.readString(folder.resolve(Peers.PROBLEM));
      Call call = PddlMazes.callFromStart(maze.name());
      questions.add(new Question(call, new GroundPddl.Texts(domain, problem)));
    }
    return questions;
  }

  private List<Question> midEpisode(boolean withPlan) {
    return Stream.of(5, 7, 10, 13)
        .flatMap(side -> MazeEpisodes.sampleCalls(side, withPlan, Math.max(0, states)).stream())
        .map(
            call ->
                new Question(
                    call, GroundPddl.of(call.task(), GroundPddl.Costs.OMIT).from(call.from())))
        .toList();
  }

  private void compare(String title, List<Question> questions, Path folder) throws Exception {
    for (Question question : questions) {
      Timing.mean(WARM_UP_MILLIS, () -> question.call().run().hashCode());
    }
    PrintWriter out = spec.commandLine().getOut();
    TimingTable table = new TimingTable(out, title, peers.keySet());
    for (Question question : questions) {
      Files.writeString(folder.resolve(Peers.DOMAIN), question.texts().domain());
      Files.writeString(folder.resolve(Peers.PROBLEM), question.texts().problem());
      Map<String, Timing> timings = new HashMap<>();
      for (Map.Entry<String, Peer> peer : peers.entrySet()) {
        peer.getValue()
            .time(question.call(), folder)
            .ifPresent(timing -> timings.put(peer.getKey(), timing));
      }
      table.add(question.call().name(), timings);
    }
    table.summarise();
  }
}
