package dev.replan.maze;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.replan.config.InputException;
import dev.replan.maze.layout.Maze;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MazeFileTest {
  @TempDir Path folder;

  @Test
  void filesAsPeopleSaveThemGiveTheCleanMap() throws IOException {
    String clean = Files.readString(Mazes.FIGURE_1);
    String sloppy =
        clean
            .toLowerCase(Locale.ROOT)
            .replace("3x2", "3 X 2")
            .replace("[a1-b1]", "b1 - a1")
            .replace("east", "East");

    for (byte[] bytes :
        new byte[][] {
          ("\uFEFF" + clean.replace("\n", "\r\n")).getBytes(UTF_8),
          clean.getBytes(UTF_16),
          clean.getBytes("windows-1250"),
          ("---\n" + sloppy.strip()).getBytes(UTF_8)
        }) {
      Path file = Files.write(folder.resolve("map.yaml"), bytes);
      assertThat(MazeFile.read(file)).isEqualTo(MazeFile.read(Mazes.FIGURE_1));
    }
  }

  @Test
  void writtenTextIsThatWhichSeededStoredRuns() {
    String text =
        """
        format: 1
        size: 3x2
        start: A1
        goal: C2
        open: [A1-B1, B1-C1]
        walls: [B2-C2]
        buttons:
          - {room: A1, side: east, opens: [C1-C2], closes: [A1-B1, B1-C1]}
          - {room: B1, side: south, closes: [A1-A2]}
        """;

    assertThat(MazeFile.write(Mazes.parse(text))).isEqualTo(text);
    assertThat(MazeFile.write(Mazes.parse("size: 2x1"))).endsWith("goal: B1\nbuttons: []\n");
  }

  @Test
  void columnsGoOnPastZ() {
    Maze maze = Mazes.parse("{size: 28x2, start: z1, goal: AB2, open: [AA1-Z1], walls: [A2-A1]}");

    assertThat(maze.start()).isEqualTo(25);
    assertThat(maze.goal()).isEqualTo(55);
    assertThat(maze.doors()).hasSize(27 * 2 + 28 - 1);
    assertThat(MazeFile.write(maze)).contains("open: [Z1-AA1]", "walls: [A1-A2]");
    assertThat(Mazes.parse(MazeFile.write(maze))).isEqualTo(maze);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          gaol: B1                                          | unknown key 'gaol'; did you mean 'goal'?
          goal: D1                                          | room D1 is outside the 3x2 map
          goal: A0                                          | room A0 is outside
          start: [A1]                                       | expected a single value
          size: 4x4                                         | the key 'size' appears twice
          format: 2                                         | needs a newer Replan
          open: [A1-C1]                                     | not neighbours
          open: A1B1                                        | expected a door such as A1-B1
          buttons: {room: A1, side: north, opens: A1-B1}    | the north side of A1 has none
          buttons: {room: A1, side: esat}                   | did you mean 'east'?
          buttons: {side: east}                             | the key 'room' is missing
          buttons: [{room: A1, side: east}, {room: a1, side: east}]     | already a button
          buttons: {room: A1, side: east, opens: A1-B1, closes: B1-A1}  | both opens and closes A1-B1
          buttons: [a, ]]                                   | not valid YAML
          """)
  void faultIsNamedWithItsLine(String line, String cause) {
    assertThatThrownBy(() -> Mazes.parse("size: 3x2\n\n" + line + "\n"))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("map.yaml:3: ")
        .hasMessageContaining(cause);
  }

  @Test
  void hugeSizeIsRefusedBeforeAnythingIsBuilt() {
    assertThatThrownBy(() -> Mazes.parse("size: 99999999999999x5"))
        .hasMessageContaining("between 1 and 200");
  }

  @Test
  void mutatedFilesGiveAMapOrAnInputError() throws IOException {
    String clean = Files.readString(Mazes.FIGURE_1);
    Random random = new Random(1);
    String noise = "{}[]:,-&*!|>'\"#%\t\n 09Zx?<\\";
    int refused = 0;
    for (int round = 0; round < 3000; round++) {
      StringBuilder text = new StringBuilder(clean);
      for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
        int at = random.nextInt(text.length());
        text.replace(at, at + random.nextInt(4), "" + noise.charAt(random.nextInt(noise.length())));
      }
      try {
        Maze maze = Mazes.parse(text.toString());
        assertThat(Mazes.parse(MazeFile.write(maze))).isEqualTo(maze);
      } catch (InputException e) {
        assertThat(e).hasMessageMatching("map\\.yaml:\\d+: [^\\n]+");
        refused++;
      }
    }
    assertThat(refused).isBetween(1000, 2900);
  }
}
