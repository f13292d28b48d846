package dev.replan.report.replay;

import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.header;
import static j2html.TagCreator.p;
import static j2html.TagCreator.rawHtml;

import dev.replan.config.TextFiles;
import dev.replan.config.Whereabouts;
import dev.replan.report.page.Pages;
import dev.replan.worlds.episode.Outcome;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The page that plays one episode, or two side by side.
 *
 * @param ends how each episode ended
 */
public record ReplayPage(String html, List<Epilogue> ends) {
  private static final int HEAD_BYTES = 2048;
  private static final List<String> SCRIPTS =
      List.of(
          "dom",
          "words",
          "timeline",
          "camera",
          "shapes",
          "sprites",
          "grid",
          "stage",
          "facts",
          "lanes",
          "track",
          "player");

  /** What the page's scripts read; {@code player.js} has the same types. */
  private record Data(List<String> scenes, List<Track> tracks) {}

  private record Track(
      String agent,
      String summary,
      List<String> measures,
      String whyLost,
      String problem,
      int scene,
      String tape) {}

  /** Simulates the episodes, and refuses one that is too large as soon as that shows. */
  public static ReplayPage of(List<Replay> replays) {
    var data = new Data(new ArrayList<>(), new ArrayList<>());
    List<String> worlds = new ArrayList<>();
    List<Epilogue> ends = new ArrayList<>();
    for (Replay replay : replays) {
      var tape = new Tape(replay.number(), replay.scene().signals());
      Epilogue end = replay.play(tape::add);
      String world = replay.world().kind() + "\n" + replay.world().definition();
      if (!worlds.contains(world)) {
        worlds.add(world);
        data.scenes().add(replay.scene().pack());
      }
      ends.add(end);
      data.tracks()
          .add(
              new Track(
                  replay.label(),
                  end.summary(),
                  end.measures(),
                  Whereabouts.hide(end.whyLost()),
                  problem(replay, end),
                  worlds.indexOf(world),
                  tape.finish()));
    }
    return new ReplayPage(render(replays, ends, data), ends);
  }

  /** Recognises the pages in run folders of version 0.1, which have no checksum to go by. */
  public static boolean isFromFirstRelease(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      String head = new String(in.readNBytes(HEAD_BYTES), StandardCharsets.UTF_8);
      return head.startsWith("<!DOCTYPE html>\n")
          && head.contains(" \u2013 Replan replay</title><style>");
    }
  }

  private static String render(List<Replay> replays, List<Epilogue> ends, Data data) {
    String title =
        "Episode "
            + replays.get(0).number()
            + ": "
            + String.join(" versus ", replays.stream().map(Replay::label).toList());
    Stream<String> settings = replays.stream().map(Replay::setting).distinct();
    Stream<String> warnings =
        Stream.concat(
            ends.stream().flatMap(end -> end.mismatch().stream()),
            Replay.caveats(replays).stream());
    return Pages.page(
        title + " - Replan replay",
        resource("replay.css") + resource("scene.css"),
        SCRIPTS.stream().map(name -> resource(name + ".js")).toList(),
        header(h1(title), each(settings.map(setting -> p("Map " + setting).withClass("quiet")))),
        each(warnings.map(warning -> p("Warning: " + warning + ".").withClass("note"))),
        rawHtml(resource("player.html")),
        Pages.data(data));
  }

  /** A message from outside may name a host, a path or a secret, and a page gets published. */
  private static String problem(Replay replay, Epilogue end) {
    if (end.problem().isEmpty()) {
      return "";
    }
    boolean error = end.outcome() == Outcome.ERROR || replay.stored().outcome() == Outcome.ERROR;
    String what = error ? "There was an error" : "A planner call failed";
    return what + ". The option --text prints its message.";
  }

  private static String resource(String name) {
    return TextFiles.resource(ReplayPage.class, name);
  }
}
