package dev.replan.config;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/**
 * A file that is written beside its place and then moved there in one step, so that neither a
 * reader nor a killed run meets half of it. Closing deletes a draft that was not published.
 */
public final class DraftFile implements Closeable {
  private final Path file;
  private final Path path;

  private DraftFile(Path file, String mark) {
    this.file = file;
    this.path = file.resolveSibling("." + file.getFileName() + mark + ".replan-draft");
  }

  /** Names a draft that no other writer of the same file shares. */
  public static DraftFile of(Path file) {
    return new DraftFile(file, "." + UUID.randomUUID());
  }

  /** Names a draft for a file's only writer, and deletes the one that a killed run has left. */
  public static DraftFile ofOnlyWriter(Path file) throws IOException {
    DraftFile draft = new DraftFile(file, "");
    Files.deleteIfExists(draft.path);
    return draft;
  }

  /** Returns where to write. */
  public Path path() {
    return path;
  }

  /** Puts the draft in the file's place, replacing what is there. */
  public void publish() throws IOException {
    Files.move(path, file, StandardCopyOption.ATOMIC_MOVE);
  }

  @Override
  public void close() throws IOException {
    Files.deleteIfExists(path);
  }
}
