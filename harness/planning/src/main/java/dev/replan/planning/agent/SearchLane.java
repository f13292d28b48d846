package dev.replan.planning.agent;

import dev.replan.planning.StateView;
import dev.replan.planning.Task;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An HTN agent's searches of one kind, one after another, and when the next is due. */
final class SearchLane {
  static final long NEVER = Long.MAX_VALUE;

  final Watch searched;
  @Nullable BranchSearch search;

  /** The tick at which a search is due although nothing has changed. */
  long dueAt;

  boolean due;

  SearchLane(PreparedHtn prepared, Task task) {
    this.searched = new Watch(prepared.inputs(), prepared.code(), task.initial());
  }

  void look(boolean wanted, Blackboard memory) {
    due =
        wanted && search == null && (memory.tick() >= dueAt || searched.seesChange(memory.state()));
  }

  void start(BranchSearch fresh, StateView from) {
    searched.mark(from);
    due = false;
    dueAt = NEVER;
    fresh.replace(search);
    search = fresh;
  }

  void drop() {
    if (search != null) {
      search.drop();
      search = null;
    }
  }

  void transfer(Archive archive, Supplier<BranchSearch> blank) {
    searched.transfer(archive);
    dueAt = archive.number(dueAt);
    if (archive.flag(search != null)) {
      search = search == null ? blank.get() : search;
      search.transfer(archive);
    }
  }
}
