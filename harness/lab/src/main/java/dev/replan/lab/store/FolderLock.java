package dev.replan.lab.store;

import dev.replan.config.InputException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The right to write in a folder. The system takes it back when its process dies. */
public final class FolderLock implements AutoCloseable {
  private static final String FILE_NAME = ".lock";
  private static final int ATTEMPTS = 5;
  private static final long PAUSE_MILLIS = 50;

  /** On POSIX, closing any channel to a file drops the process's lock, so ours are not probed. */
  private static final Set<Path> OURS = ConcurrentHashMap.newKeySet();

  private final Path file;
  private final FileChannel channel;

  private FolderLock(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  /** Makes the folder if need be, and refuses one that is in use. */
  public static FolderLock acquire(Path folder) throws IOException, InterruptedException {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new InputException(folder.toString(), "this is a file, but a folder is needed");
    }
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Path file = folder.toRealPath().resolve(FILE_NAME);
    // Someone who only asks whether the folder is in use holds the lock for a moment.
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      FileChannel channel = tryLock(file);
      if (channel != null) {
        return new FolderLock(file, channel);
      }
      Thread.sleep(PAUSE_MILLIS);
    }
    throw new InputException(
        folder.toString(),
        "this folder is in use by another Replan process that is still running."
            + " Wait for it, or choose another folder with --out.");
  }

  public static synchronized boolean isHeld(Path folder) throws IOException {
    if (!Files.exists(folder.resolve(FILE_NAME))) {
      return false;
    }
    Path file = folder.toRealPath().resolve(FILE_NAME);
    if (OURS.contains(file)) {
      return true;
    }
    try (FileChannel channel = FileChannel.open(file, StandardOpenOption.READ)) {
      return channel.tryLock(0, Long.MAX_VALUE, true) == null;
    }
  }

  private static synchronized @Nullable FileChannel tryLock(Path file) throws IOException {
    if (OURS.contains(file)) {
      return null;
    }
    FileChannel channel =
        FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    try {
      if (channel.tryLock() != null) {
        OURS.add(file);
        return channel;
      }
    } catch (IOException e) {
      channel.close();
      throw new IOException(file + ": the file system gives no lock: " + e.getMessage(), e);
    }
    channel.close();
    return null;
  }

  @Override
  public void close() throws IOException {
    try {
      channel.close();
    } finally {
      OURS.remove(file);
    }
  }
}
