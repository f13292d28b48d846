package dev.replan.config;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * A file to write under a name that a user's own file may have. Its last line holds a checksum of
 * the rest, so a later command can tell that Replan wrote it and that nobody has edited it.
 */
public final class OwnFile {
  private static final int CHECKSUM_DIGITS = 16;
  private static final long MAX_BYTES = 512L << 20;

  private final Path path;
  private final byte[] content;
  private final String comment;

  /**
   * Describes a text file.
   *
   * @param comment how the format writes a comment, with {@code %s} for its words
   */
  public OwnFile(Path path, String text, String comment) {
    this(
        path, (text.endsWith("\n") ? text : text + "\n").getBytes(StandardCharsets.UTF_8), comment);
  }

  /** Takes whole lines in UTF-8, and makes no copy of them, which matters for a large file. */
  public OwnFile(Path path, byte[] lines, String comment) {
    this.path = path;
    this.content = lines;
    this.comment = comment;
  }

  public Path path() {
    return path;
  }

  /** Writes all of the files, or none if one would replace a user's work. */
  public static void write(OwnFile... files) throws IOException {
    for (OwnFile file : files) {
      if (!file.isReplaceable()) {
        throw new InputException(
            file.path.toString(),
            "Replan did not write this file, or it was edited since. Nothing was written; move it,"
                + " or choose another place");
      }
    }
    for (OwnFile file : files) {
      try (OutputStream out = Files.newOutputStream(file.path)) {
        out.write(file.content);
        out.write(file.stamp(file.content, file.content.length));
      }
    }
  }

  private boolean isReplaceable() throws IOException {
    if (!Files.isRegularFile(path)) {
      return true;
    }
    if (Files.size(path) > MAX_BYTES) {
      return false;
    }
    byte[] old = Files.readAllBytes(path);
    if (old.length == 0 || Arrays.equals(old, content)) {
      return true;
    }
    int body = old.length - stamp(old, 0).length;
    return body >= 0 && Arrays.equals(Arrays.copyOfRange(old, body, old.length), stamp(old, body));
  }

  /** Returns the line that follows so many bytes. It is equally long for all. */
  private byte[] stamp(byte[] bytes, int length) {
    String checksum = Checksums.of(Arrays.copyOf(bytes, length)).substring(0, CHECKSUM_DIGITS);
    String line = comment.formatted("Written by Replan, checksum " + checksum) + "\n";
    return line.getBytes(StandardCharsets.UTF_8);
  }
}
