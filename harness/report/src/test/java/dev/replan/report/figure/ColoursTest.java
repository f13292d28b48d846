package dev.replan.report.figure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ColoursTest {
  @Test
  void noTwoSeriesOfALargeStudyShareAColour() {
    assertThat(IntStream.range(0, 60).mapToObj(Colours::distinct))
        .doesNotHaveDuplicates()
        .allMatch(colour -> colour.matches("#[0-9a-f]{6}"));
  }
}
