package dev.replan.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** Shows how far a batch has come: a bar on a terminal, and plain lines otherwise. */
interface Progress extends AutoCloseable {
  /** Counts one more piece as done. Any thread may call this. */
  void step();

  @Override
  void close();

  static Progress start(PrintWriter err, String name, long done, long total) {
    // The launcher tests standard error itself, which Java cannot.
    return Boolean.getBoolean("replan.terminal")
        ? new Bar(err, name, done, total)
        : new Lines(err, name, done, total);
  }

  /** Redraws one line in place. */
  final class Bar implements Progress {
    private static final int WIDTH = 79;

    private final PrintWriter err;
    private final ProgressBar bar;

    Bar(PrintWriter err, String name, long done, long total) {
      this.err = err;
      this.bar =
          new ProgressBarBuilder()
              .setTaskName(name)
              .setInitialMax(total)
              .startsFrom(done, Duration.ZERO)
              .setStyle(ProgressBarStyle.ASCII)
              .setUpdateIntervalMillis(250)
              .setConsumer(
                  new DelegatingProgressBarConsumer(
                      line -> err.append('\r').append(line).flush(), WIDTH))
              .build();
    }

    @Override
    public void step() {
      bar.step();
    }

    @Override
    public void close() {
      bar.close();
      err.println();
    }
  }

  /** Prints a line now and then, less often the longer the batch has run. */
  final class Lines implements Progress {
    private static final Duration SHORTEST_GAP = Duration.ofSeconds(5);
    private static final Duration LONGEST_GAP = Duration.ofMinutes(5);

    private final PrintWriter err;
    private final String name;
    private final long doneBefore;
    private final long total;
    private final long start = System.nanoTime();
    private final AtomicLong steps = new AtomicLong();
    private final AtomicLong nextLine = new AtomicLong(SHORTEST_GAP.toNanos());

    Lines(PrintWriter err, String name, long done, long total) {
      this.err = err;
      this.name = name;
      this.doneBefore = done;
      this.total = total;
      err.println(name + ": " + done + " of " + total + " done");
    }

    @Override
    public void step() {
      long count = steps.incrementAndGet();
      long elapsed = System.nanoTime() - start;
      long due = nextLine.get();
      long gap = Math.min(LONGEST_GAP.toNanos(), Math.max(SHORTEST_GAP.toNanos(), elapsed / 5));
      if (elapsed >= due && nextLine.compareAndSet(due, elapsed + gap)) {
        double left = (double) elapsed / count * (total - doneBefore - count);
        print(count, ", about " + clock((long) left) + " left");
      }
    }

    @Override
    public void close() {
      print(steps.get(), " in " + clock(System.nanoTime() - start));
    }

    private void print(long count, String time) {
      err.println(name + ": " + (doneBefore + count) + " of " + total + " done" + time);
    }

    private static String clock(long nanos) {
      Duration time = Duration.ofNanos(nanos);
      return String.format(
          Locale.ROOT, "%d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart());
    }
  }
}
