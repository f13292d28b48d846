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
  final List<Job> jobs;
  final EnumFact<Site> at;

  /** Whether a source still yields. */
  final PerTarget<Site, BoolFact> rich;

  final Task task;

  /** A flag for what a villager has once at most, and a counter for the rest. */
  private final Map<Ware, Fact> owned = new EnumMap<>(Ware.class);

  Economy(Settlement settlement) {
    TaskBuilder domain = Task.domain("colony");
    this.settlement = settlement;
    this.jobs = Job.all(settlement.prices());
    this.at = domain.choice("at", Site.class);
    this.rich = domain.bools("rich", Site.SOURCES);
    for (Ware ware : Ware.ALL) {
      String name = ware.toString();
      owned.put(ware, ware.most == 1 ? domain.bool(name) : domain.counter(name, 0, ware.most));
    }
    rich.all().forEach(source -> domain.initially(source.set(true)));
    jobs.forEach(job -> declare(job, domain.action(job.name())));
    for (Site from : Site.ALL) {
      for (Site to : Site.ALL) {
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

  boolean isOpen(Site site, StateView state) {
    return !Site.SOURCES.contains(site) || state.get(rich.of(site));
  }

  Action action(Job job) {
    return task.actions().get(jobs.indexOf(job));
  }

  Action walk(Site from, Site to) {
    return task.action(walkName(from, to));
  }

  /** Returns the job that an action is, unless it is a walk. */
  Optional<Job> job(Action action) {
    return action.index() < jobs.size() ? Optional.of(jobs.get(action.index())) : Optional.empty();
  }

  private void declare(Job job, ActionBuilder action) {
    action.requires(at.is(job.site())).cost(job.seconds());
    if (Site.SOURCES.contains(job.site())) {
      action.requires(rich.of(job.site()).isTrue());
    }
    job.tools().forEach(tool -> action.requires(has(1, tool)));
    job.inputs().forEach(input -> action.causes(counter(input.ware()).add(-input.count())));
    if (fact(job.output().ware()) instanceof BoolFact flag) {
      action.requires(flag.isFalse()).causes(flag.set(true));
    } else {
      action.causes(counter(job.output().ware()).add(job.output().count()));
    }
  }

  IntFact counter(Ware good) {
    return (IntFact) fact(good);
  }

  private static String walkName(Site from, Site to) {
    return "walk from " + from + " to " + to;
  }
}
