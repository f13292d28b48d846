package dev.replan.games.colony;

import dev.replan.planning.Action;
import dev.replan.planning.ActionBuilder;
import dev.replan.planning.BoolFact;
import dev.replan.planning.Condition;
import dev.replan.planning.EnumFact;
import dev.replan.planning.Fact;
import dev.replan.planning.IntFact;
import dev.replan.planning.PerTarget;
import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The domain of one {@link Settlement}. An action costs the seconds that it takes. */
final class Economy {
  final Settlement settlement;
  final List<Labour> labours;
  final EnumFact<Venue> at;

  /** Whether a source still yields. */
  final PerTarget<Venue, BoolFact> rich;

  final Task task;

  /** A flag for what a villager has once at most, and a counter for the rest. */
  private final Map<Ware, Fact> owned = new EnumMap<>(Ware.class);

  Economy(Settlement settlement) {
    TaskBuilder domain = Task.domain("colony");
    this.settlement = settlement;
    this.labours = Labour.all(settlement.prices());
    this.at = domain.choice("at", Venue.class);
    this.rich = domain.bools("rich", Venue.SOURCES);
    for (Ware ware : Ware.ALL) {
      String name = ware.toString();
      owned.put(ware, ware.most == 1 ? domain.bool(name) : domain.counter(name, 0, ware.most));
    }
    rich.all().forEach(source -> domain.initially(source.set(true)));
    labours.forEach(labour -> declare(labour, domain.action(labour.name())));
    for (Venue from : Venue.ALL) {
      for (Venue to : Venue.ALL) {
        if (from != to) {
          domain
              .action(walkName(from, to))
              .requires(at.is(from))
              .causes(at.set(to))
              .cost(settlement.walk(from, to));
        }
      }
    }
    this.task =
        domain
            .initially(counter(Ware.GOLD).set(settlement.gold()))
            .goal(has(settlement.order().count, settlement.order().ware))
            .build();
  }

  Fact fact(Ware ware) {
    return Objects.requireNonNull(owned.get(ware));
  }

  Condition has(int count, Ware ware) {
    return fact(ware) instanceof IntFact counter
        ? counter.atLeast(count)
        : ((BoolFact) fact(ware)).isTrue();
  }

  boolean isOpen(Venue venue, StateView state) {
    return !Venue.SOURCES.contains(venue) || state.get(rich.of(venue));
  }

  Action action(Labour labour) {
    return task.actions().get(labours.indexOf(labour));
  }

  Action walk(Venue from, Venue to) {
    return task.action(walkName(from, to));
  }

  /** Returns the labour that an action is, unless it is a walk. */
  Optional<Labour> labour(Action action) {
    return action.index() < labours.size()
        ? Optional.of(labours.get(action.index()))
        : Optional.empty();
  }

  private void declare(Labour labour, ActionBuilder action) {
    action.requires(at.is(labour.venue())).cost(labour.seconds());
    if (Venue.SOURCES.contains(labour.venue())) {
      action.requires(rich.of(labour.venue()).isTrue());
    }
    labour.tools().forEach(tool -> action.requires(has(1, tool)));
    labour.inputs().forEach(input -> action.causes(counter(input.ware()).add(-input.count())));
    if (fact(labour.output().ware()) instanceof BoolFact flag) {
      action.requires(flag.isFalse()).causes(flag.set(true));
    } else {
      action.causes(counter(labour.output().ware()).add(labour.output().count()));
    }
  }

  IntFact counter(Ware good) {
    return (IntFact) fact(good);
  }

  private static String walkName(Venue from, Venue to) {
    return "walk from " + from + " to " + to;
  }
}
