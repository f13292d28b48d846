package dev.replan.cli;

import static dev.replan.cli.Invocation.ROOT;
import static dev.replan.cli.Invocation.replan;
import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.lab.catalog.Catalog;
import dev.replan.lab.experiment.WorldClass;
import dev.replan.lab.paper.Paper;
import dev.replan.worlds.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

class MazeCommandTest {
  @TempDir Path folder;

  @Test
  void committedMapsAreThoseOfThePaperPreset() {
    int maps = 0;
    for (WorldClass worlds : Paper.experiment(Catalog.builtIn()).classes()) {
      for (World world : worlds.worlds()) {
        assertThat(ROOT.resolve("maps").resolve(worlds.name()).resolve(world.name() + ".yaml"))
            .hasContent(world.identity());
        maps++;
      }
    }
    assertThat(maps).isEqualTo(31);
  }

  @Test
  void showDrawsWallsDoorsAndButtonsAndWarnsOfNoSolution() throws IOException {
    Path map =
        Files.writeString(
            folder.resolve("stuck.yaml"),
            "{size: 2x2, open: A1-A2, walls: A2-B2, buttons: {room: A2, side: north, opens: A1-B1}}");

    Invocation shown = replan("maze", "show", map);

    assertThat(shown.exit()).isZero();
    assertThat(shown.err()).contains("warning: map 'stuck' has no solution");
    assertThat(shown.out())
        .isEqualTo(
            """
                   A     B
                +-----+-----+
                |     |     |
            1   |  S  #     |
                |     |     |
                +-   -+-###-+
                |  o  |     |
            2   |     |  G  |
                |     |     |
                +-----+-----+

            S start   G goal   # closed door   o button

            A2 north: opens A1-B1
            """);
  }

  @Test
  void svgIsWellFormedAndTitlesEachButton() throws Exception {
    Path svg = folder.resolve("figure.svg");

    Invocation shown = replan("maze", "show", ROOT.resolve("maps/figure-1.yaml"), "--svg", svg);

    Document picture =
        DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(svg.toFile());
    assertThat(shown.err()).isEmpty();
    assertThat(picture.getElementsByTagName("title").getLength()).isEqualTo(5);
  }

  @Test
  void exportsReplaceOnlyUneditedExports() throws IOException {
    Path figure = ROOT.resolve("maps/figure-1.yaml");
    Path other = Files.writeString(folder.resolve("other.yaml"), "size: 2x1\nopen: [A1-B1]");
    Path svg = Files.writeString(folder.resolve("mine.svg"), "<svg/>");
    assertThat(replan("maze", "show", figure, "--svg", svg).err()).contains("did not write");
    assertThat(svg).hasContent("<svg/>");
    Files.delete(svg);
    for (Path map : new Path[] {other, figure}) {
      assertThat(replan("maze", "show", map, "--svg", svg).exit()).isZero();
      assertThat(replan("maze", "pddl", map, "--out", folder).exit()).isZero();
    }

    Path problem = folder.resolve("problem.pddl");
    String edited = Files.readString(problem).replace("(:init", "(:init ");
    String domain = Files.readString(folder.resolve("domain.pddl"));
    Files.writeString(problem, edited);

    assertThat(replan("maze", "pddl", other, "--out", folder).exit()).isEqualTo(2);
    assertThat(problem).hasContent(edited);
    assertThat(folder.resolve("domain.pddl")).hasContent(domain);
  }

  @Test
  void generateNeverReplacesADifferentMap() throws IOException {
    Path maps = folder.resolve("wide");
    assertThat(replan("maze", "generate", "--size", "6X3", "--count", 2, "--out", maps).exit())
        .isZero();
    String first = Files.readString(maps.resolve("wide-01.yaml"));

    Invocation again =
        replan("maze", "generate", "--size", "6x3", "--count", 2, "--seed", 2, "--out", maps);

    assertThat(again.exit()).isEqualTo(2);
    assertThat(maps.resolve("wide-01.yaml")).hasContent(first);
    assertThat(replan("maze", "generate", "--size", "5").err())
        .startsWith("replan: size: expected columns x rows");
  }
}
