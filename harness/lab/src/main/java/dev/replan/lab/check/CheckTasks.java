package dev.replan.lab.check;

import dev.replan.planning.ActionBuilder;
import dev.replan.planning.BoolFact;
import dev.replan.planning.MutableState;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import java.util.ArrayList;
import java.util.List;

/**
 * STRIPS tasks with fewer than 50 actions and atoms, which the most limited planner builds accept.
 */
final class CheckTasks {
  private static final int COUNTER_BITS = 24;

  private CheckTasks() {}

  /** The key lies in the hall and opens the vault from the cellar, which has no way back. */
  static Task vault() {
    TaskBuilder task = Task.builder("vault");
    BoolFact hall = task.bool("in hall");
    BoolFact cellar = task.bool("in cellar");
    BoolFact key = task.bool("has key");
    BoolFact open = task.bool("vault open");
    BoolFact rich = task.bool("has gold");
    task.action("go down").requires(hall.isTrue()).causes(hall.set(false), cellar.set(true));
    task.action("take key").requires(hall.isTrue()).causes(key.set(true));
    task.action("open vault").requires(cellar.isTrue(), key.isTrue()).causes(open.set(true));
    task.action("take gold").requires(open.isTrue()).causes(rich.set(true));
    return task.initially(hall.set(true)).goal(rich.isTrue()).build();
  }

  /** Returns the state in which just these facts hold. */
  static State state(Task task, String... names) {
    MutableState state = task.initial().mutableCopy();
    task.facts().forEach(fact -> state.set((BoolFact) fact, List.of(names).contains(fact.name())));
    return state.snapshot();
  }

  /** Two coins cannot buy three things, though they can buy any two, so only a search shows it. */
  static Task shop() {
    TaskBuilder task = Task.builder("shop");
    List<BoolFact> coins = List.of(task.bool("has penny"), task.bool("has dime"));
    List<BoolFact> goods =
        List.of(task.bool("has tea"), task.bool("has jam"), task.bool("has egg"));
    for (BoolFact coin : coins) {
      task.initially(coin.set(true));
      for (BoolFact good : goods) {
        task.action("swap " + coin + " " + good)
            .requires(coin.isTrue())
            .causes(coin.set(false), good.set(true));
      }
    }
    return task.goal(goods.get(0).isTrue(), goods.get(1).isTrue(), goods.get(2).isTrue()).build();
  }

  /** A binary counter, whose only plan has eight million steps. */
  static Task endless() {
    TaskBuilder task = Task.builder("counter");
    List<BoolFact> bits = new ArrayList<>();
    for (int i = 0; i < COUNTER_BITS; i++) {
      BoolFact bit = task.bool("bit " + i);
      ActionBuilder carry = task.action("carry " + i).requires(bit.isFalse()).causes(bit.set(true));
      bits.forEach(lower -> carry.requires(lower.isTrue()).causes(lower.set(false)));
      bits.add(bit);
    }
    return task.goal(bits.get(COUNTER_BITS - 1).isTrue()).build();
  }
}
