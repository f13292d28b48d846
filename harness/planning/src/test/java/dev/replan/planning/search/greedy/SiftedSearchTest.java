package dev.replan.planning.search.greedy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.replan.planning.Action;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.planning.search.engine.Algorithm;
import dev.replan.planning.search.engine.Meter;
import dev.replan.planning.search.engine.SearchEnd;
import dev.replan.planning.testing.Dijkstra;
import dev.replan.planning.testing.RandomTasks;
import org.junit.jupiter.api.Test;

class SiftedSearchTest {
  @Test
  void itsPlansAndProofsHoldInTheWholeTask() {
    int plans = 0;
    int proofs = 0;
    for (int seed = 0; seed < 1000; seed++) {
      Task task = RandomTasks.mixed(seed);
      SearchEnd end = run(task);
      if (end instanceof SearchEnd.Found found) {
        State state = task.initial();
        for (int i = 0; i < found.operators().size(); i++) {
          Action step = task.actions().get(found.operators().get(i));
          assertThat(step.isApplicable(state)).as(task.name()).isTrue();
          state = task.apply(step, state);
        }
        assertThat(task.goal().holds(state)).as(task.name()).isTrue();
        plans++;
      } else if (end instanceof SearchEnd.Exhausted) {
        assertThat(Dijkstra.cheapest(task, task.initial())).as(task.name()).isEmpty();
        proofs++;
      }
    }
    assertThat(plans).isGreaterThan(100);
    assertThat(proofs).isGreaterThan(100);
  }

  private static SearchEnd run(Task task) {
    long[] start = new long[task.initial().wordCount()];
    task.initial().copyWords(start, 0);
    Algorithm search = new SiftedSearch(task, new Meter(), start);
    SearchEnd end = null;
    while (end == null) {
      end = search.step();
    }
    search.release();
    return end;
  }
}
