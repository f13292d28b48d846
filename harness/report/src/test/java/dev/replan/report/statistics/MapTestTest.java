package dev.replan.report.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.replan.report.statistics.model.MapTest;
import dev.replan.report.statistics.model.MapTest.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MapTestTest {
  /** Tries every way in which the unsettled episodes of eight maps could all have ended. */
  @Test
  void answersForTheLeastFavourableEndings() {
    var random = new Random(5);
    for (int round = 0; round < 60; round++) {
      List<Span> spans = new ArrayList<>();
      for (int map = 0; map < 8; map++) {
        double least = 0.2 + 0.1 * random.nextGaussian();
        spans.add(new Span(least, least + (random.nextBoolean() ? 0 : random.nextDouble() * 0.6)));
      }
      double worst = 0;
      for (int ends = 0; ends < 1 << spans.size(); ends++) {
        List<Span> settled = new ArrayList<>();
        for (int map = 0; map < spans.size(); map++) {
          double value = (ends >> map & 1) == 0 ? spans.get(map).least() : spans.get(map).most();
          settled.add(new Span(value, value));
        }
        worst = Math.max(worst, new MapTest(settled, 0.01).p());
      }

      assertThat(new MapTest(spans, 0.01).p()).isCloseTo(worst, within(1e-9));
    }
  }
}
