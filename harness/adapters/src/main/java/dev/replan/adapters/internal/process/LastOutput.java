package dev.replan.adapters.internal.process;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;

/** The end of what a living program has printed. With REPLAN_DEBUG set, all of it is shown too. */
public final class LastOutput {
  private static final int KEPT_BYTES = 1 << 14;
  private static final boolean SHOWN = System.getenv("REPLAN_DEBUG") != null;

  private final ByteArrayOutputStream kept = new ByteArrayOutputStream();

  LastOutput() {}

  public void addLine(String line) {
    byte[] bytes = (line + "\n").getBytes(StandardCharsets.UTF_8);
    add(bytes, bytes.length);
  }

  synchronized void add(byte[] bytes, int count) {
    if (SHOWN) {
      System.err.write(bytes, 0, count);
    }
    kept.write(bytes, 0, count);
    if (kept.size() > 2 * KEPT_BYTES) {
      byte[] all = kept.toByteArray();
      kept.reset();
      kept.write(all, all.length - KEPT_BYTES, KEPT_BYTES);
    }
  }

  public synchronized String text() {
    return kept.toString(StandardCharsets.UTF_8);
  }
}
