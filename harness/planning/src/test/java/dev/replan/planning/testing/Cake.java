package dev.replan.planning.testing;

import dev.replan.planning.ActionBuilder;
import dev.replan.planning.BoolFact;
import dev.replan.planning.EnumFact;
import dev.replan.planning.IntFact;
import dev.replan.planning.PerTarget;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import java.util.List;

/** The cake domain, left open so that a test can add to it. */
public final class Cake {
  public enum Place {
    KITCHEN,
    SHOP
  }

  public final TaskBuilder domain = Task.domain("cake");
  public final EnumFact<Place> at = domain.choice("at", Place.class);
  public final BoolFact open = domain.bool("shop open");
  public final BoolFact flour = domain.bool("flour");
  public final BoolFact sugar = domain.bool("sugar");
  public final IntFact eggs = domain.counter("eggs", 0, 6);
  public final BoolFact cake = domain.bool("cake");

  public final PerTarget<Place, ActionBuilder> go =
      domain.actions(
          "go to",
          List.of(Place.values()),
          (go, to) -> go.requires(at.isNot(to)).causes(at.set(to)));
  public final ActionBuilder buyFlour = buy("flour").causes(flour.set(true));
  public final ActionBuilder buySugar = buy("sugar").causes(sugar.set(true));
  public final ActionBuilder buyEgg = buy("egg").causes(eggs.add(1));
  public final ActionBuilder bake =
      domain
          .action("bake")
          .requires(at.is(Place.KITCHEN), flour.isTrue(), sugar.isTrue())
          .causes(flour.set(false), sugar.set(false), eggs.add(-2), cake.set(true));

  public Task build() {
    return domain.initially(open.set(true)).goal(cake.isTrue()).build();
  }

  private ActionBuilder buy(String what) {
    return domain.action("buy " + what).requires(at.is(Place.SHOP), open.isTrue());
  }
}
