package dev.replan.report.replay;

import dev.replan.planning.Action;
import dev.replan.planning.Condition;
import dev.replan.planning.State;
import dev.replan.planning.Task;
import dev.replan.report.section.Words;
import dev.replan.report.table.Numbers;
import dev.replan.worlds.episode.EpisodeResult;
import dev.replan.worlds.episode.Event;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Follows what the agent is about, to say how far its plan has come and why it lost. */
final class Storyline {
  private static final int MOST_GOALS = 5;

  private final Task task;
  private List<Action> plan = List.of();
  private List<String> steps = List.of();
  private int done;
  private String goal = "";
  private String worldsReason = "";
  private @Nullable Event answer;
  private @Nullable Event drop;
  private @Nullable Event action;
  private @Nullable Event last;
  private boolean thinking;

  Storyline(Task task) {
    this.task = task;
  }

  void follow(Event event) {
    last = event;
    switch (event.kind()) {
      case PLAN_ADOPTED -> adopt(event.actions(), LogLines.steps(event));
      case PLAN_DROPPED -> {
        drop = event;
        adopt(List.of(), List.of());
      }
      case GOAL_CHOSEN -> goal = event.text();
      case GOAL_REACHED -> {
        goal = "";
        adopt(List.of(), List.of());
      }
      case STEP_DONE -> done++;
      case ACTION_STARTED, ACTION_FAILED -> action = event;
      case ACTION_DONE -> {
        action = event;
        // A brain's own task may have an action of the same name, which this does not complete.
        done += done < plan.size() && plan.get(done).equals(event.actions().get(0)) ? 1 : 0;
      }
      case THINKING_STARTED -> thinking = true;
      case THINKING_ENDED -> {
        thinking = event.text().equals("the episode ended");
        answer = thinking ? answer : event;
      }
      case LOSS_EXPLAINED -> worldsReason = event.text();
      default -> {}
    }
  }

  /** Returns how many steps of the present plan are done. */
  int stepsDone() {
    return done;
  }

  /** Says, once the episode is over, why it was lost. It is empty after a win. */
  String whyLost(EpisodeResult result) {
    if (result.success() || last == null) {
      return "";
    }
    String cause = worldsReason.isEmpty() ? unmetGoal(last.state()) : worldsReason;
    String colon = cause.isEmpty() ? "" : ": " + cause;
    String opening =
        switch (result.outcome()) {
          case TIMEOUT -> "Time ran out" + colon;
          case ERROR -> "An error ended the episode" + colon;
          default ->
              worldsReason.isEmpty()
                  ? "The world ended the episode" + colon
                  : StringUtils.capitalize(cause);
        };
    return opening + ". " + activity(last.time()) + setback() + thought(result);
  }

  private void adopt(List<Action> actions, List<String> names) {
    plan = actions;
    steps = names;
    done = 0;
  }

  private String unmetGoal(State state) {
    List<String> unmet =
        new ArrayList<>(
            task.goal().conjuncts().stream()
                .filter(part -> !part.holds(state))
                .map(Condition::toString)
                .toList());
    if (unmet.size() > MOST_GOALS) {
      String more = (unmet.size() - MOST_GOALS) + " more";
      unmet.subList(MOST_GOALS, unmet.size()).clear();
      unmet.add(more);
    }
    return unmet.isEmpty() ? "" : "the goal still needs " + Words.list(unmet);
  }

  private String activity(double end) {
    String aim = goal.isEmpty() ? "" : " for '" + goal + "'";
    if (thinking) {
      return "The agent was thinking.";
    }
    if (done < steps.size()) {
      return "The agent was at '%s', step %d of %d of its plan%s."
          .formatted(steps.get(done), done + 1, steps.size(), aim);
    }
    if (action == null) {
      return "The agent never acted.";
    }
    String name = action.actions().get(0).name();
    return action.kind() == Event.Kind.ACTION_STARTED || action.busyUntil() >= end
        ? "The agent was busy with '" + name + "'."
        : "The agent had not acted since '" + name + "' at " + moment(action) + ".";
  }

  /** Says why an agent that plans has no plan. */
  private String setback() {
    if (done < steps.size()) {
      return "";
    }
    String dropped =
        drop == null ? "" : " It last dropped a plan at " + moment(drop) + ": " + drop.text() + ".";
    boolean fruitless = answer != null && answer.text().matches("(?s)(no plan|gave up|failed).*");
    return answer != null && fruitless
        ? dropped
            + " Its last search, at "
            + moment(answer)
            + ", ended: "
            + StringUtils.substringBefore(answer.text(), ":")
            + "."
        : dropped;
  }

  private static String thought(EpisodeResult result) {
    long percent =
        result.elapsed() > 0 ? Math.round(100 * result.deliberation() / result.elapsed()) : 0;
    return percent > 0 ? " Thinking took " + percent + "% of the time." : "";
  }

  private static String moment(Event event) {
    return Numbers.fixed(event.time(), 1) + " s";
  }
}
