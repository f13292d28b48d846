package dev.replan.cli;

import java.io.File;
import java.io.PrintWriter;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Ends the process with exit code 130 on Ctrl-C, SIGTERM or SIGHUP, after a batch has saved its
 * work.
 */
final class StopSignals {
  private static final long SAVE_MILLIS = 1200;
  private static final long EXIT_MILLIS = 400;

  private static final AtomicBoolean RECEIVED = new AtomicBoolean();
  private static volatile @Nullable Thread saver;

  private StopSignals() {}

  /** Work that saves what it has when its thread is interrupted. */
  interface Interruptible {
    void run() throws InterruptedException;
  }

  /**
   * Takes over the signals. A shutdown hook would not do: it runs beside the hook that kills the
   * planners, and cannot choose the exit code. Java has no other way than {@code sun.misc.Signal},
   * which is kept for this purpose but cannot be named without a compiler warning.
   */
  static void install(PrintWriter err) {
    try {
      Class<?> signal = Class.forName("sun.misc.Signal");
      Class<?> handler = Class.forName("sun.misc.SignalHandler");
      InvocationHandler stop =
          (proxy, method, arguments) -> {
            stop(err);
            return null;
          };
      Object proxy =
          Proxy.newProxyInstance(handler.getClassLoader(), new Class<?>[] {handler}, stop);
      boolean windows = File.separatorChar == '\\';
      for (String name : windows ? List.of("INT", "TERM") : List.of("INT", "TERM", "HUP")) {
        signal
            .getMethod("handle", signal, handler)
            .invoke(null, signal.getConstructor(String.class).newInstance(name), proxy);
      }
    } catch (ReflectiveOperationException e) {
      err.println("warning: this Java keeps signals to itself, so Ctrl-C stops Replan abruptly");
    }
  }

  static boolean received() {
    return RECEIVED.get();
  }

  /** Runs work on this thread. A signal interrupts it, and allows it a moment to finish. */
  static void interrupting(Interruptible work) throws InterruptedException {
    saver = Thread.currentThread();
    try {
      work.run();
    } finally {
      saver = null;
    }
  }

  private static void stop(PrintWriter err) throws InterruptedException {
    if (RECEIVED.getAndSet(true)) {
      return;
    }
    Thread thread = saver;
    if (thread == null) {
      err.println("replan: interrupted");
    } else {
      thread.interrupt();
      thread.join(SAVE_MILLIS);
    }
    Thread exit = new Thread(() -> System.exit(ExitCode.INTERRUPTED));
    exit.start();
    exit.join(EXIT_MILLIS);
    Runtime.getRuntime().halt(ExitCode.INTERRUPTED);
  }
}
