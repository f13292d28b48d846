package dev.replan.worlds.kit;

import dev.replan.config.Names;
import dev.replan.planning.Action;
import dev.replan.planning.Task;
import dev.replan.planning.TaskBuilder;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A body's moves as the actions of a world's task. They have no conditions and no effects, since
 * only the game knows its rules.
 *
 * @param <M> the moves
 */
public final class Controls<M extends Enum<M>> {
  private final List<M> moves;
  private final Task task;
  private final Map<M, Action> actions;

  /** Completes a task that has facts but no actions yet. */
  public Controls(TaskBuilder facts, Class<M> type) {
    moves = List.of(type.getEnumConstants());
    moves.forEach(move -> facts.action(Names.of(move).replace('-', ' ')));
    task = facts.build();
    actions = new EnumMap<>(type);
    task.actions().forEach(action -> actions.put(move(action), action));
  }

  public Task task() {
    return task;
  }

  public Action action(M move) {
    return Objects.requireNonNull(actions.get(move));
  }

  public M move(Action action) {
    return moves.get(action.index());
  }
}
