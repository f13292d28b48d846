package dev.replan.lab.text;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;

/** Ends every line with {@code \n}, since files that were joined may end theirs in several ways. */
final class PlainLineEnds extends Reader {
  private final BufferedReader in;
  private String line = "";
  private int position;

  PlainLineEnds(BufferedReader in) {
    this.in = in;
  }

  @Override
  public int read(char[] buffer, int offset, int length) throws IOException {
    if (position == line.length()) {
      String next = in.readLine();
      if (next == null) {
        return -1;
      }
      line = next + "\n";
      position = 0;
    }
    int count = Math.min(length, line.length() - position);
    line.getChars(position, position + count, buffer, offset);
    position += count;
    return count;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
