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
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The page that plays one episode, or two side by side. */
public final class ReplayPage {
  /** Holds the place of the packed parts. Users' text cannot, since its brackets are escaped. */
  private static final String PACKED = "<!--packed-->";

  private static final int HEAD_BYTES = 2048;
  private static final List<String> SCRIPTS =
      List.of(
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

  /**
   * What the page's scripts read; {@code player.js} has the same type.
   *
   * @param scene the place of its scene among the packed parts
   * @param tape that of its events
   */
  private record Track(
      String agent,
      String summary,
      List<String> measures,
      String whyLost,
      String problem,
      int scene,
      int tape) {}

  private final List<Replay> replays;
  private final List<Epilogue> ends = new ArrayList<>();
  private final List<Track> tracks = new ArrayList<>();
  private final List<byte[]> packed = new ArrayList<>();

  /** Simulates the episodes, and refuses one that is too large as soon as that shows. */
  public ReplayPage(List<Replay> replays) {
    this.replays = List.copyOf(replays);
    Map<String, Integer> scenes = new HashMap<>();
    for (Replay replay : replays) {
      var tape = new Tape(replay.number(), replay.scene().signals());
      Epilogue end = replay.play(tape::add);
      String world = replay.world().kind() + "\n" + replay.world().definition();
      ends.add(end);
      tracks.add(
          new Track(
              replay.label(),
              end.summary(),
              end.measures(),
              Whereabouts.hide(end.whyLost()),
              problem(replay, end),
              scenes.computeIfAbsent(world, any -> keep(replay.scene().pack())),
              keep(tape.finish())));
    }
  }

  /** Returns how each episode ended. */
  public List<Epilogue> ends() {
    return List.copyOf(ends);
  }

  /** Returns the page in UTF-8. As a string, a large one would need several times the memory. */
  public byte[] html() {
    String[] around = frame().split(PACKED, 2);
    var page = new ByteArrayOutputStream();
    page.writeBytes(utf8(around[0]));
    for (byte[] part : packed) {
      page.writeBytes(utf8("<script type=\"text/plain\" class=\"packed\">"));
      page.writeBytes(part);
      page.writeBytes(utf8("</script>"));
    }
    page.writeBytes(utf8(around[1]));
    return page.toByteArray();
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

  private int keep(byte[] part) {
    packed.add(part);
    return packed.size() - 1;
  }

  private String frame() {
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
        Pages.data(tracks),
        rawHtml(PACKED));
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

  private static byte[] utf8(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }

  private static String resource(String name) {
    return TextFiles.resource(ReplayPage.class, name);
  }
}
