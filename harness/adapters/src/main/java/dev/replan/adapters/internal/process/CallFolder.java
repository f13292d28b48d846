package dev.replan.adapters.internal.process;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The fresh working folder of one run of a program. Closing deletes it. */
public final class CallFolder implements AutoCloseable {
  public static final String STDOUT = "stdout.txt";
  public static final String STDERR = "stderr.txt";

  private final Path path;

  private CallFolder(Path path) {
    this.path = path;
  }

  public static CallFolder create() throws IOException {
    return new CallFolder(Supervisor.get().newFolder());
  }

  public Path path() {
    return path;
  }

  public File file(String name) {
    return new File(path.toFile(), name);
  }

  public List<String> names() {
    String[] names = path.toFile().list();
    return names == null ? List.of() : List.of(names);
  }

  long printedBytes() {
    return file(STDOUT).length() + file(STDERR).length();
  }

  long totalBytes() {
    return size(path.toFile());
  }

  @Override
  public void close() {
    delete(path.toFile());
  }

  /** Deletes a tree without following links, even where a program has taken permissions away. */
  static void delete(File file) {
    if (!file.delete() && isRealFolder(file)) {
      if (!(file.canRead() && file.canWrite() && file.canExecute())) {
        file.setReadable(true);
        file.setWritable(true);
        file.setExecutable(true);
      }
      children(file).forEach(CallFolder::delete);
      file.delete();
    }
  }

  private static long size(File file) {
    if (isRealFolder(file)) {
      return children(file).stream().mapToLong(CallFolder::size).sum();
    }
    return Files.isSymbolicLink(file.toPath()) ? 0 : file.length();
  }

  private static boolean isRealFolder(File file) {
    return file.isDirectory() && !Files.isSymbolicLink(file.toPath());
  }

  private static List<File> children(File folder) {
    File[] children = folder.listFiles();
    return children == null ? List.of() : List.of(children);
  }
}
