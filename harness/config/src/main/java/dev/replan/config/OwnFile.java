package dev.replan.config;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A file to write under a name that a user's own file may have. Its last line holds a checksum of
 * the rest, so a later command can tell that Replan wrote it and that nobody has edited it.
 *
 * @param comment how the format writes a comment, with {@code %s} for its words
 */
public record OwnFile(Path path, String text, String comment) {
  private static final int CHECKSUM_DIGITS = 16;
  private static final long MAX_BYTES = 512L << 20;

  public OwnFile {
    text = text.endsWith("\n") ? text : text + "\n";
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
      Files.writeString(file.path, file.stamped(file.text));
    }
  }

  private boolean isReplaceable() throws IOException {
    if (!Files.isRegularFile(path)) {
      return true;
    }
    if (Files.size(path) > MAX_BYTES) {
      return false;
    }
    String old = new String(Files.readAllBytes(path), StandardCharsets.UTF_8);
    String body = old.substring(0, old.lastIndexOf('\n', old.length() - 2) + 1);
    return old.isEmpty() || old.equals(text) || old.equals(stamped(body));
  }

  private String stamped(String body) {
    String checksum = Checksums.of(body).substring(0, CHECKSUM_DIGITS);
    return body + comment.formatted("Written by Replan, checksum " + checksum) + "\n";
  }
}
