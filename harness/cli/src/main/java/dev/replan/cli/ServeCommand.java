package dev.replan.cli;

import dev.replan.adapters.protocol.Channel;
import dev.replan.adapters.protocol.Dialogue;
import dev.replan.adapters.protocol.JsonLines;
import dev.replan.adapters.protocol.ProgramFault;
import dev.replan.adapters.protocol.ProtocolAgent;
import dev.replan.config.InputException;
import dev.replan.config.Setting;
import dev.replan.config.YamlFiles;
import dev.replan.lab.catalog.Catalog;
import dev.replan.lab.experiment.AgentReader;
import dev.replan.lab.experiment.AgentSpec;
import dev.replan.lab.experiment.AutoTimeout;
import dev.replan.lab.experiment.Experiment;
import dev.replan.lab.experiment.ExperimentReader;
import dev.replan.worlds.Agent;
import dev.replan.worlds.Episode;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Lets the program that started Replan play an experiment's episodes. */
@Command(
    name = "serve",
    description = "Offer an experiment's episodes on standard input and output, as for Gymnasium.",
    footer = "  replan serve my-study.yaml --agent '{name: mine, deliberation: measured}'")
final class ServeCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "FILE-or-PRESET",
      description = "An experiment file, or a preset's name. Its agents are ignored.")
  private String source;

  @Option(
      names = "--agent",
      paramLabel = "DEFINITION",
      description = "The player's name, deliberation and reflexes. Thinking is free by default.")
  private String definition = "{}";

  @Mixin private PlannerOptions planners;

  private record Client(Channel channel) implements ProtocolAgent {
    @Override
    public void run(Episode episode) {
      Dialogue.play(episode, channel, Dialogue.Impossible.FAILS);
    }
  }

  @Override
  public Integer call() {
    // A plugin's print must not get between the messages.
    System.setOut(System.err);
    Channel channel =
        new JsonLines(System.in, new FileOutputStream(FileDescriptor.out), line -> {});
    Catalog catalog = Catalog.load(planners.plugins(), planners.catalog());
    Experiment experiment =
        new ExperimentReader(catalog, player(new Client(channel), catalog)).read(source);
    EpisodeServer server = new EpisodeServer(AutoTimeout.settle(experiment, catalog), channel);
    try {
      server.serve();
    } catch (UncheckedIOException hungUp) {
      // That is how a client says that it is done.
    } catch (ProgramFault fault) {
      throw new InputException(fault.toString());
    }
    return ExitCode.DONE;
  }

  private AgentSpec player(Agent client, Catalog catalog) {
    Map<String, Object> keys = new LinkedHashMap<>(Map.of("name", "gym", "deliberation", "free"));
    keys.putAll(YamlFiles.parse(definition, "--agent", Path.of("")).entries());
    keys.put("agent", client.name());
    Catalog alone =
        new Catalog(
            catalog.planners(), Map.of(client.name(), client), Map.of(), catalog.worldKinds());
    return new AgentReader(alone).read(Setting.of(keys));
  }
}
