package dev.replan.report.replay;

import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.header;
import static j2html.TagCreator.p;
import static j2html.TagCreator.rawHtml;

import dev.replan.config.InputException;
import dev.replan.config.TextFiles;
import dev.replan.planning.BoolFact;
import dev.replan.planning.EnumFact;
import dev.replan.planning.Fact;
import dev.replan.report.page.Pages;
import dev.replan.report.table.Numbers;
import dev.replan.worlds.World;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The page that plays one episode, or several of one world side by side. */
public final class ReplayPage {
  private static final int MOST_FRAMES = 200_000;

  /** What the page's scripts read; {@code timeline.js} has the same types. */
  private record Data(
      List<FactView> facts,
      String goal,
      @Nullable MazeView maze,
      Map<Character, String> legend,
      List<Track> tracks) {}

  /** A fact. One that is neither a flag nor has labels is a counter. */
  private record FactView(String name, boolean flag, List<String> labels) {}

  private record Track(String agent, String summary, String problem, List<Frame> frames) {}

  private ReplayPage() {}

  public static String render(List<Replay> replays) {
    Replay first = replays.get(0);
    World world = first.world();
    var data =
        new Data(
            world.task().facts().stream().map(ReplayPage::fact).toList(),
            world.task().goal().toString(),
            MazeView.of(world).orElse(null),
            new TreeMap<>(world.legend()),
            replays.stream().map(ReplayPage::track).toList());
    String title =
        "Episode "
            + first.number()
            + ": "
            + String.join(" versus ", data.tracks().stream().map(Track::agent).toList());
    Stream<String> warnings =
        Stream.concat(
            replays.stream().flatMap(replay -> replay.mismatch().stream()),
            Replay.caveat(replays).stream());
    return Pages.page(
        title + " – Replan replay",
        resource("replay.css"),
        Stream.of(
                "dom.js", "timeline.js", "maze.js", "world.js", "lanes.js", "track.js", "player.js")
            .map(ReplayPage::resource)
            .toList(),
        header(h1(title), p("Map " + first.setting()).withClass("quiet")),
        each(warnings.map(warning -> p("Warning: " + warning + ".").withClass("note"))),
        rawHtml(resource("player.html")),
        Pages.data(data));
  }

  private static Track track(Replay replay) {
    if (replay.frames().size() > MOST_FRAMES) {
      throw new InputException(
          "episode %d has %s events, too many for a page; --text prints them"
              .formatted(replay.number(), Numbers.grouped(replay.frames().size())));
    }
    return new Track(replay.agent(), replay.summary(), replay.problem(), replay.frames());
  }

  private static FactView fact(Fact fact) {
    List<String> labels =
        fact instanceof EnumFact<?>
            ? IntStream.rangeClosed(0, fact.max()).mapToObj(fact::label).toList()
            : List.of();
    return new FactView(fact.name(), fact instanceof BoolFact, labels);
  }

  private static String resource(String name) {
    return TextFiles.resource(ReplayPage.class, name);
  }
}
