package dev.replan.adapters.internal.process;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;

/** Sees to it that no program and no call's folder outlives this JVM, however it ends. */
final class Supervisor {
  /** Every program has this variable, whose value is unique to its call. */
  private static final String MARKER = "REPLAN_CALL";

  /**
   * No shutdown hook runs after kill -9, but the pipe to this script closes without a line. It
   * looks several times, since a process that is loading a program shows no environment. Its
   * argument is the folder of all calls; no text of the user's ever reaches it.
   */
  private static final String WATCHDOG =
      """
      trap '' HUP INT TERM
      read -r _ || for pause in 0 0 0 0.1 0.2; do
        sleep "$pause"
        for file in $(grep -lsF "REPLAN_CALL=${1##*/}/" /proc/[0-9]*/environ); do
          pid=${file#/proc/}
          kill -9 "-${pid%/*}" || kill -9 "${pid%/*}"
        done
      done
      rm -rf -- "$1"
      """;

  private static @Nullable Supervisor instance;

  private final Path scratch;
  private final Optional<Path> setsid = SearchPath.system().find("setsid");
  private final Optional<Process> watchdog;
  private final AtomicLong calls = new AtomicLong();
  private final Set<ProcessTree> running = ConcurrentHashMap.newKeySet();
  private volatile boolean closing;

  /** Programs start side by side, and closing waits for those that are starting. */
  private final ReadWriteLock gate = new ReentrantReadWriteLock();

  private Supervisor() throws IOException {
    preferVfork();
    scratch = Files.createTempDirectory("replan-calls-").toAbsolutePath();
    watchdog = startWatchdog();
  }

  static synchronized Supervisor get() {
    if (instance == null) {
      try {
        instance = new Supervisor();
        Runtime.getRuntime().addShutdownHook(new Thread(instance::close, "planner-cleanup"));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return instance;
  }

  Path newFolder() throws IOException {
    return Files.createDirectory(scratch.resolve(Long.toString(calls.incrementAndGet())));
  }

  /**
   * Gives a command a session of its own where possible. Ctrl-C then reaches only the harness,
   * which would otherwise take the program's death for a crash.
   */
  List<String> detached(List<String> command) {
    List<String> words = new ArrayList<>();
    setsid.ifPresent(program -> words.add(program.toString()));
    words.addAll(command);
    return words;
  }

  /** Starts a program so that it can be found again by the marker of its folder. */
  ProcessTree start(ProcessBuilder builder, CallFolder folder) throws IOException {
    String marker = scratch.getFileName() + "/" + folder.path().getFileName();
    builder.environment().put(MARKER, marker);
    gate.readLock().lock();
    try {
      if (closing) {
        throw new IOException("Replan is exiting");
      }
      ProcessTree tree = new ProcessTree(builder.start(), MARKER + "=" + marker);
      running.add(tree);
      return tree;
    } finally {
      gate.readLock().unlock();
    }
  }

  void release(ProcessTree tree) {
    tree.kill();
    running.remove(tree);
  }

  boolean isClosing() {
    return closing;
  }

  /**
   * Java otherwise starts each program through a helper program, which costs a millisecond. It
   * reads the property before its first process, and deprecates this value from version 25.
   */
  private static void preferVfork() {
    if ("Linux".equals(System.getProperty("os.name")) && Runtime.version().feature() < 25) {
      System.getProperties().putIfAbsent("jdk.lang.Process.launchMechanism", "VFORK");
    }
  }

  private Optional<Process> startWatchdog() {
    try {
      return Optional.of(
          new ProcessBuilder(detached(List.of("/bin/sh", "-c", WATCHDOG, "sh", "" + scratch)))
              .redirectOutput(Redirect.DISCARD)
              .redirectError(Redirect.DISCARD)
              .start());
    } catch (IOException noShell) {
      return Optional.empty();
    }
  }

  private void close() {
    gate.writeLock().lock();
    try {
      closing = true;
    } finally {
      gate.writeLock().unlock();
    }
    running.forEach(ProcessTree::kill);
    try {
      if (watchdog.isPresent()) {
        watchdog.get().getOutputStream().write('\n');
        watchdog.get().getOutputStream().close();
        watchdog.get().waitFor(5, TimeUnit.SECONDS);
      }
    } catch (IOException | InterruptedException e) {
      watchdog.ifPresent(Process::destroyForcibly);
    }
    CallFolder.delete(scratch.toFile());
  }
}
