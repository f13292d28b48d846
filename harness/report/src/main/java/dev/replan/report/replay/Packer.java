package dev.replan.report.replay;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.zip.GZIPOutputStream;

/** Compresses text as it is written, for a page's script to unpack. */
final class Packer {
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final Writer writer;
  private long written;

  Packer() {
    try {
      writer = new OutputStreamWriter(new GZIPOutputStream(bytes, 1 << 16), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Packer add(String text) {
    try {
      writer.write(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    written += text.length();
    return this;
  }

  /** Returns the characters added so far. */
  long plainSize() {
    return written;
  }

  long packedSize() {
    return bytes.size();
  }

  /** Returns all that was added, as gzip in Base64. */
  byte[] finish() {
    try {
      writer.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Base64.getEncoder().encode(bytes.toByteArray());
  }
}
