package dev.replan.planning.agent;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The notes of a blackboard. A save knows them by name, since keys are the game's objects. */
final class Notebook {
  private final Map<Blackboard.Note<?>, @Nullable Object> notes = new HashMap<>();

  /** Loaded notes whose keys the game has not shown yet. */
  private Map<String, Object> loaded = Map.of();

  @Nullable Object get(Blackboard.Note<?> note) {
    if (loaded.containsKey(note.toString())) {
      notes.put(note, loaded.remove(note.toString()));
    }
    return notes.get(note);
  }

  void put(Blackboard.Note<?> note, @Nullable Object value) {
    if (!loaded.isEmpty()) {
      loaded.remove(note.toString());
    }
    notes.put(note, value);
  }

  void transfer(Archive archive) {
    Map<String, Object> byName = new TreeMap<>(loaded);
    notes.forEach(
        (note, value) -> {
          if (value != null && byName.put(note.toString(), value) != null) {
            throw new IllegalStateException(
                "two notes are named " + note + ", which a save could not tell apart");
          }
        });
    Map<String, Object> transferred = new HashMap<>();
    for (String name : archive.list(List.copyOf(byName.keySet()), "", archive::text)) {
      transferred.put(name, Objects.requireNonNull(archive.object(byName.get(name))));
    }
    if (archive.isLoading()) {
      notes.clear();
      loaded = transferred;
    }
  }
}
