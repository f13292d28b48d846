package dev.replan.worlds.kit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.config.YamlFiles;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class TerrainTest {
  @Test
  void aWallBlocksSightAndLengthensTheWalk() {
    Terrain terrain =
        new Terrain(Sketch.read(YamlFiles.parse("['.#.', '...']", "test", Path.of("")), ""));
    assertThat(terrain.sightLine(0, 2)).isEqualTo(Terrain.ENDLESS);
    assertThat(terrain.sightLine(3, 5)).isEqualTo(2);
    assertThat(terrain.steps(0, 2)).isEqualTo(4);
    assertThat(terrain.heading(0, 2)).isEqualTo(Heading.SOUTH);
    assertThat(terrain.neighbour(2, Heading.EAST)).isEqualTo(2);
  }

  @Test
  void drawnYardsAreConnectedAndDistancesMatchBellmanFord() {
    for (int seed = 0; seed < 10; seed++) {
      Sketch yard = Sketch.yard(new Draws(seed));
      Terrain terrain = new Terrain(yard);
      int[] floor = terrain.floor().toArray();
      int columns = yard.columns();
      int[] expected = new int[yard.size()];
      Arrays.fill(expected, 1000);
      expected[0] = 0;
      for (int round = 0; round < 20; round++) {
        for (int a : floor) {
          for (int b : floor) {
            if (Math.abs(a % columns - b % columns) + Math.abs(a / columns - b / columns) == 1) {
              expected[a] = Math.min(expected[a], expected[b] + 1);
            }
          }
        }
      }
      assertThat(floor.length).isLessThan(yard.size());
      for (int cell : floor) {
        assertThat(terrain.steps(cell, 0)).isEqualTo(expected[cell]).isLessThan(1000);
      }
    }
  }
}
