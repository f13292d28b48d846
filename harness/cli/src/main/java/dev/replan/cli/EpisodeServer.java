package dev.replan.cli;

import dev.replan.adapters.protocol.Channel;
import dev.replan.adapters.protocol.Message;
import dev.replan.adapters.protocol.Reply;
import dev.replan.adapters.protocol.Spaces;
import dev.replan.config.Names;
import dev.replan.lab.experiment.EpisodeSpec;
import dev.replan.lab.experiment.Experiment;
import dev.replan.lab.experiment.FactorialDesign;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Episodes;
import dev.replan.worlds.episode.Worker;
import java.util.LinkedHashMap;
import java.util.Map;

/** Plays the episodes that a client chooses, with that client as the experiment's only agent. */
final class EpisodeServer {
  private static final int MOST_FURTHER_REPEATS = 1 << 30;

  private final FactorialDesign design;
  private final Channel client;

  EpisodeServer(Experiment experiment, Channel client) {
    this.design = new FactorialDesign(experiment);
    this.client = client;
  }

  /** Goes on until the channel throws. */
  void serve() {
    Spaces spaces =
        new Spaces(
            design.experiment().classes().stream()
                .flatMap(each -> each.worlds().stream())
                .toList());
    client
        .ask(spaces.addTo(Message.hello("environment").with("episodes", design.size())))
        .requireSameProtocol();
    Message choose = new Message("choose");
    try (Worker worker = new Worker()) {
      while (true) {
        EpisodeSpec episode = chosen(client.ask(choose));
        client.ask(new Message("chosen").with("about", about(episode)));
        EpisodeResult result = Episodes.run(episode.setup(), worker);
        choose.with("result", columns(result)).with("problem", result.problem());
      }
    }
  }

  private EpisodeSpec chosen(Reply reply) {
    long number = reply.whole("episode", 1, design.size());
    return reply.has("further_repeat")
        ? design.furtherRepeat(number, (int) reply.whole("further_repeat", 1, MOST_FURTHER_REPEATS))
        : design.episode(number);
  }

  /** Gymnasium's wrappers claim the key "episode" for themselves. */
  private static Map<String, Object> about(EpisodeSpec episode) {
    Map<String, Object> columns = new LinkedHashMap<>(episode.condition().levels());
    columns.put("number", episode.number());
    columns.put("class", episode.className());
    columns.put("map", episode.setup().world().name());
    columns.put("repeat", episode.repeat());
    columns.put("seed", episode.setup().seed());
    columns.put("timeout", episode.setup().timeout());
    return columns;
  }

  private static Map<String, Object> columns(EpisodeResult result) {
    Map<String, Object> columns = new LinkedHashMap<>(result.measures());
    columns.put("outcome", Names.of(result.outcome()));
    columns.put("elapsed", result.elapsed());
    columns.put("deliberation", result.deliberation());
    columns.put("actions", result.actions());
    return columns;
  }
}
