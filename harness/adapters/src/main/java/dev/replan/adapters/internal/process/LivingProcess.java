package dev.replan.adapters.internal.process;

import dev.replan.adapters.internal.process.ProcessEnding.Stopped;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A program that stays alive from one turn to the next. Its user blocks on the pipes, which is
 * quickest. Another thread holds each turn to its limits, and frees the user by ending the program.
 */
public final class LivingProcess {
  private static final long POLL_MILLIS = 50;
  private static final long MILLIS_TO_EXIT = 2000;

  private record Exchange(CallLimits limits, long start, Thread user) {}

  private final CallFolder folder;
  private final Process process;
  private final ProcessTree tree;
  private final LastOutput lastOutput = new LastOutput();

  private final Thread listener;
  private boolean treeKilled;
  private long printed;
  private @Nullable Exchange turn;
  private @Nullable Stopped stopped;

  private LivingProcess(CallFolder folder, ProcessTree tree) {
    this.folder = folder;
    this.process = tree.root();
    this.tree = tree;
    this.listener = daemon(this::listen);
  }

  /**
   * Starts a program with a fresh folder for its temporary files.
   *
   * @param home its working folder, if that is not the fresh one
   */
  public static LivingProcess start(
      List<String> command, Map<String, String> variables, Optional<Path> home) throws IOException {
    CallFolder folder = CallFolder.create();
    try {
      ProcessBuilder builder = Processes.builder(command, variables, folder);
      home.ifPresent(path -> builder.directory(path.toFile()));
      LivingProcess living = new LivingProcess(folder, Supervisor.get().start(builder, folder));
      living.listener.start();
      daemon(living::watch).start();
      return living;
    } catch (IOException e) {
      folder.close();
      throw e;
    }
  }

  public OutputStream stdin() {
    return process.getOutputStream();
  }

  public InputStream stdout() {
    return new ProxyInputStream(process.getInputStream()) {
      @Override
      protected void afterRead(int bytes) throws IOException {
        if (floods(bytes)) {
          throw new IOException("too much output");
        }
      }
    };
  }

  /** Returns the end of standard error, to which the user may add lines of standard output. */
  public LastOutput lastOutput() {
    return lastOutput;
  }

  /** Returns the processor time that the program and all that it started have used. */
  public long cpuNanos() {
    return tree.cpuNanos();
  }

  public boolean isAlive() {
    return process.isAlive();
  }

  /** Holds the program to limits from now on. Interrupting this thread ends it too. */
  public synchronized void beginTurn(CallLimits limits) {
    printed = 0;
    turn = new Exchange(limits, System.nanoTime(), Thread.currentThread());
  }

  /** Returns whether the program kept to its limits. */
  public synchronized boolean endTurn() {
    turn = null;
    return stopped == null;
  }

  /**
   * Closes the program's input, allows it a moment to exit, and then leaves nothing of it. Returns
   * nothing if it had to be killed for no other reason than that it stayed.
   */
  public Optional<ProcessEnding> finish() {
    ProcessEnding ending;
    try {
      closeInput();
      boolean exited = process.waitFor(MILLIS_TO_EXIT, TimeUnit.MILLISECONDS);
      synchronized (this) {
        ending = stopped;
      }
      ending = ending == null && exited ? Processes.exitOf(process) : ending;
    } catch (InterruptedException e) {
      ending = Stopped.INTERRUPTED;
    }
    kill();
    return Processes.wasInterrupted(ending)
        ? Optional.of(Stopped.INTERRUPTED)
        : Optional.ofNullable(ending);
  }

  /** Ends the program and all that it started, and waits for the last of its output. */
  public void kill() {
    killTree();
    try {
      listener.join(MILLIS_TO_EXIT);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    folder.close();
  }

  /** Tells the program that nothing more will come. */
  public void closeInput() {
    try {
      stdin().close();
    } catch (IOException alreadyGone) {
      // Only bytes that the program will never read are lost.
    }
  }

  /** Only once, since the id of a process that died long ago may be another's by now. */
  private void killTree() {
    synchronized (tree) {
      if (!treeKilled) {
        Supervisor.get().release(tree);
        treeKilled = true;
      }
    }
  }

  private void listen() {
    byte[] buffer = new byte[8192];
    try (InputStream stderr = process.getErrorStream()) {
      for (int count = stderr.read(buffer); count > 0; count = stderr.read(buffer)) {
        lastOutput.add(buffer, count);
        floods(count);
      }
    } catch (IOException killed) {
      // Killing a process closes its streams.
    }
  }

  private synchronized boolean floods(int bytes) {
    printed += bytes;
    boolean floods = turn != null && printed > turn.limits().outputBytes();
    if (floods) {
      stop(Stopped.OUTPUT);
    }
    return floods;
  }

  private void watch() {
    try {
      while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
        check();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    // A child that is left would keep the pipes open.
    killTree();
  }

  private void check() {
    Exchange seen;
    synchronized (this) {
      seen = turn;
    }
    if (seen == null) {
      return;
    }
    // Measured outside the lock, or the user would wait for it and be charged for the wait.
    boolean tooLarge = tree.residentBytes() > seen.limits().memoryBytes();
    boolean diskFull = folder.totalBytes() > CallLimits.DISK_BYTES;
    synchronized (this) {
      if (turn == null) {
        return;
      }
      if (turn.user().isInterrupted()) {
        stop(Stopped.INTERRUPTED);
      } else if (System.nanoTime() - turn.start() > turn.limits().nanos()) {
        stop(Stopped.TIME);
      } else if (tooLarge || diskFull) {
        stop(tooLarge ? Stopped.MEMORY : Stopped.DISK);
      }
    }
  }

  private void stop(Stopped cause) {
    if (stopped == null) {
      stopped = cause;
      process.toHandle().destroyForcibly();
    }
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "program");
    thread.setDaemon(true);
    return thread;
  }
}
