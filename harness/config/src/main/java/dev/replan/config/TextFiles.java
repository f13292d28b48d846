package dev.replan.config;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** Reads a text file as editors save it: UTF-8, UTF-16 or Windows-1252, with any line ends. */
public final class TextFiles {
  private static final Charset WINDOWS = Charset.forName("windows-1252");
  private static final byte[] GZIP_START = {0x1f, (byte) 0x8b};

  private TextFiles() {}

  /** Returns the text without a byte-order mark and with {@code \n} for every line end. */
  public static String read(Path file, int maxMegabytes) {
    if (Files.isDirectory(file)) {
      throw new InputException(file.toString(), "this is a folder, not a file");
    }
    int limit = maxMegabytes << 20;
    byte[] bytes;
    try (InputStream in = Files.newInputStream(file)) {
      bytes = in.readNBytes(limit + 1);
    } catch (IOException e) {
      throw new InputException(file.toString(), reason(e));
    }
    if (bytes.length > limit) {
      throw new InputException(
          file.toString(), "the file is larger than the limit of " + maxMegabytes + " MB");
    }
    String text = decode(bytes);
    if (text.indexOf('\0') >= 0) {
      throw new InputException(file.toString(), "this is not a text file");
    }
    int start = 0;
    while (start < text.length() && text.charAt(start) == '\uFEFF') {
      start++;
    }
    return text.substring(start).replace("\r\n", "\n").replace('\r', '\n');
  }

  /** Consumes a text that may be too large to hold. */
  public interface Reading<T> {
    T from(BufferedReader text) throws IOException;
  }

  /**
   * Streams a file, gzipped or not, with its line ends and byte-order mark as they are. If the file
   * turns out not to be UTF-8, the reading starts again.
   */
  public static <T> T stream(Path file, Reading<T> reading) {
    try {
      try {
        return stream(file, StandardCharsets.UTF_8.newDecoder(), reading);
      } catch (CharacterCodingException notUtf8) {
        if (!Files.isRegularFile(file)) {
          throw new InputException(file.toString(), "text from a pipe must be UTF-8");
        }
        CharsetDecoder lenient =
            WINDOWS.newDecoder().onUnmappableCharacter(CodingErrorAction.REPLACE);
        return stream(file, lenient, reading);
      }
    } catch (IOException e) {
      throw new InputException(file.toString(), reason(e));
    }
  }

  private static <T> T stream(Path file, CharsetDecoder eightBit, Reading<T> reading)
      throws IOException {
    try (InputStream raw = Files.newInputStream(file)) {
      var in = new PushbackInputStream(raw, 2);
      byte[] start = peek(in);
      if (Arrays.equals(start, GZIP_START)) {
        in = new PushbackInputStream(new GZIPInputStream(in), 2);
        start = peek(in);
      }
      Charset wide = utf16(start);
      return reading.from(
          new BufferedReader(
              wide == null
                  ? new InputStreamReader(in, eightBit)
                  : new InputStreamReader(in, wide)));
    }
  }

  private static byte[] peek(PushbackInputStream in) throws IOException {
    byte[] start = in.readNBytes(2);
    in.unread(start);
    return start;
  }

  /** Returns a UTF-8 resource that lies beside a class. */
  public static String resource(Class<?> owner, String name) {
    try (InputStream in = Objects.requireNonNull(owner.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Says in plain words why a file operation failed. */
  public static String reason(IOException e) {
    if (e instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (e instanceof FileAlreadyExistsException) {
      return "a file of that name is in the way";
    }
    if (e instanceof FileSystemException fault && fault.getReason() != null) {
      return fault.getReason();
    }
    return String.valueOf(e.getMessage());
  }

  private static @Nullable Charset utf16(byte[] bytes) {
    if (bytes.length >= 2) {
      if ((bytes[0] == -1 && bytes[1] == -2) || (bytes[0] != 0 && bytes[1] == 0)) {
        return StandardCharsets.UTF_16LE;
      }
      if ((bytes[0] == -2 && bytes[1] == -1) || (bytes[0] == 0 && bytes[1] != 0)) {
        return StandardCharsets.UTF_16BE;
      }
    }
    return null;
  }

  private static String decode(byte[] bytes) {
    Charset wide = utf16(bytes);
    if (wide != null) {
      return new String(bytes, wide);
    }
    try {
      return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException notUtf8) {
      return new String(bytes, WINDOWS);
    }
  }
}
