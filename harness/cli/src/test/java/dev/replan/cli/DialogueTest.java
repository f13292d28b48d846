package dev.replan.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.replan.adapters.protocol.Channel;
import dev.replan.adapters.protocol.Dialogue;
import dev.replan.adapters.protocol.ProtocolAgent;
import dev.replan.adapters.protocol.Reply;
import dev.replan.config.YamlFiles;
import dev.replan.lab.catalog.Catalog;
import dev.replan.lab.experiment.ExperimentReader;
import dev.replan.lab.experiment.FactorialDesign;
import dev.replan.planning.Action;
import dev.replan.worlds.Episode;
import dev.replan.worlds.episode.Deliberation;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Episodes;
import dev.replan.worlds.episode.Event;
import dev.replan.worlds.episode.Outcome;
import dev.replan.worlds.episode.Player;
import dev.replan.worlds.episode.Setup;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays real worlds through the protocol, with a client in this process. */
class DialogueTest {
  private static final String MAZE =
      """
      worlds: [{class: c, generate: {size: 5x5, count: 1}, timeout: 60, rules: {sight: 1}}]
      interference: {delay: 1, impact: 0.3, friendliness: 0.5}
      agents: [greedy]
      """;

  private final List<JsonObject> asked = new ArrayList<>();
  private final List<Event> events = new ArrayList<>();
  private final Random random = new Random(1);

  private record Client(Channel channel) implements ProtocolAgent {
    @Override
    public void run(Episode episode) {
      Dialogue.play(episode, channel, Dialogue.Impossible.IS_A_FAULT);
    }
  }

  @Test
  void aProgramIsShownWhatIsObservedAndNotWhatIsTrue() {
    Setup setup = setup(MAZE, new Deliberation.Free(), this::chooseAny);
    Episodes.trace(setup, events::add);

    int hidden = 0;
    for (JsonObject message : asked) {
      double time = message.get("time").getAsDouble();
      Event last = events.stream().filter(e -> e.time() <= time).reduce((a, b) -> b).orElseThrow();
      assertThat(texts(message, "atoms"))
          .isEqualTo(
              setup.world().task().facts().stream()
                  .filter(fact -> last.observed().value(fact) == 1)
                  .map(fact -> "(" + fact.name() + ")")
                  .toList());
      hidden += last.observed().sameAs(last.state()) ? 0 : 1;
    }
    assertThat(hidden).isGreaterThan(10);
  }

  @Test
  void anAnswerThatComesTooLateIsAFailedAction() {
    Setup setup = setup(MAZE, new Deliberation.Modelled(0, 0, 0.5), this::chooseAny);
    EpisodeResult result = Episodes.trace(setup, events::add);

    assertThat(result.outcome()).isNotEqualTo(Outcome.ERROR);
    assertThat(result.calls().total()).isZero();
    assertThat(events)
        .anyMatch(
            event ->
                event.kind() == Event.Kind.ACTION_STARTED
                    && !event.actions().get(0).isApplicable(event.observed()));
    assertThat(asked).anyMatch(message -> message.toString().contains("\"failed\""));
  }

  @Test
  void aChangeDuringTheThinkingEndsTheWaitThatComesOfIt() {
    Setup setup =
        setup(
            MAZE.replace("delay: 1,", "delay: 0.01,"),
            new Deliberation.Modelled(5, 0, 0),
            answer -> answer.addProperty("wait", true));
    Episodes.trace(setup, events::add);

    assertThat(asked).hasSizeGreaterThan(10).allMatch(m -> m.get("time").getAsDouble() % 5 == 0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ravine", "deliveries", "keys"})
  void aRecordingReplaysWithoutTheProgram(String domain) {
    String file = "../../domains/" + domain + "/experiment.yaml";
    Catalog catalog = Catalog.builtIn();
    var experiment = new ExperimentReader(catalog).read(file);
    var first = experiment.classes().get(0);
    Setup setup =
        new Setup(
            first.worlds().get(0),
            experiment.conditions().get(0),
            player(new Deliberation.Measured(1), this::chooseAny),
            7,
            30);
    EpisodeResult live = Episodes.trace(setup, events::add);
    List<Event> replayed = new ArrayList<>();
    int questions = asked.size();

    assertThat(Episodes.replay(setup, live, replayed::add)).isEqualTo(live);
    assertThat(live.actions()).isPositive();
    assertThat(performed(replayed)).isEqualTo(performed(events));
    assertThat(asked).hasSize(questions).noneMatch(m -> m.toString().contains("outcome 2"));
  }

  private static List<Action> performed(List<Event> events) {
    return events.stream()
        .filter(event -> event.kind() == Event.Kind.ACTION_DONE)
        .map(event -> event.actions().get(0))
        .toList();
  }

  private void chooseAny(JsonObject answer) {
    List<String> applicable = texts(asked.get(asked.size() - 1), "applicable");
    answer.addProperty("units", 4);
    if (applicable.isEmpty()) {
      answer.addProperty("wait", true);
    } else {
      answer.addProperty("action", applicable.get(random.nextInt(applicable.size())));
    }
  }

  private Setup setup(String study, Deliberation price, Consumer<JsonObject> decide) {
    var root = YamlFiles.parse(study, "study", Path.of(""));
    Setup first =
        new FactorialDesign(new ExperimentReader(Catalog.builtIn()).read(root, "study"))
            .episode(1)
            .setup();
    return new Setup(
        first.world(), first.interference(), player(price, decide), first.seed(), first.timeout());
  }

  private Player player(Deliberation price, Consumer<JsonObject> decide) {
    Channel channel =
        message -> {
          JsonObject sent = JsonParser.parseString(message.line(1)).getAsJsonObject();
          JsonObject answer = new JsonObject();
          if (sent.get("type").getAsString().equals("decide")) {
            asked.add(sent);
            decide.accept(answer);
          }
          return new Reply(answer, 100_000_000);
        };
    return Player.of(new Client(channel)).with(price);
  }

  private static List<String> texts(JsonObject message, String key) {
    return message.getAsJsonArray(key).asList().stream().map(JsonElement::getAsString).toList();
  }
}
