package dev.replan.planning.search.heuristic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.Fact;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class WindowTest {
  private static final int FACTS = 60;
  private static final int WORDS = 4;

  @Test
  void givesEachCombinationOfValuesANumberOfItsOwn() {
    Random random = new Random(1);
    TaskBuilder domain = Task.domain("counters");
    List<Fact> facts = new ArrayList<>();
    for (int i = 0; i < FACTS; i++) {
      int min = random.nextInt(9) - 4;
      facts.add(domain.counter("counter " + i, min, min + 1 + random.nextInt(12)));
    }
    int windows = 0;
    for (int i = 0; i + 2 < FACTS; i++) {
      List<Fact> pattern = List.of(facts.get(i + 2), facts.get(i));
      Window window = Window.on(pattern, WORDS);
      if (window == null) {
        continue;
      }
      windows++;
      Map<List<Integer>, Integer> numbers = new HashMap<>();
      for (int draw = 0; draw < 300; draw++) {
        long[] state = new long[WORDS];
        facts.forEach(fact -> fact.write(state, random.nextInt(fact.min(), fact.max() + 1)));
        int number = window.read(state);
        List<Integer> values = pattern.stream().map(fact -> fact.read(state)).toList();
        assertThat(numbers.computeIfAbsent(values, key -> number)).isEqualTo(number);
      }
      assertThat(numbers.values()).doesNotHaveDuplicates();
    }
    assertThat(windows).isGreaterThan(FACTS / 2);
    assertThat(Window.on(List.of(facts.get(0), facts.get(15)), WORDS)).isNull();
  }
}
