package dev.replan.config;

import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_32BE;
import static org.apache.commons.io.ByteOrderMark.UTF_32LE;
import static org.apache.commons.io.ByteOrderMark.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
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
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/**
 * Reads a text file in UTF-8, or in the form of Unicode that its byte-order mark names. No other
 * encoding is guessed, so a byte that is not Unicode is refused wherever it could change a result.
 */
public final class TextFiles {
  /** What a byte that cannot be decoded becomes. */
  static final char UNDECODED = 0xFFFD;

  static final String NOT_UTF_8 =
      "this line has a character that is not UTF-8; save the file as UTF-8";

  private static final String NOT_TEXT =
      "this is not a text file, or is UTF-16 without a byte-order mark; save it as UTF-8";
  private static final byte[] GZIP_START = {0x1f, (byte) 0x8b};

  private TextFiles() {}

  /** Returns the text without a byte-order mark and with {@code \n} for every line end. */
  public static String read(Path file, int maxMegabytes) {
    String text = readUnchecked(file, maxMegabytes);
    int at = text.indexOf(UNDECODED);
    if (at >= 0) {
      throw new InputException(file.toString(), lineAt(text, at), NOT_UTF_8);
    }
    return text;
  }

  /** Reads a format whose comments run from a mark to the line's end, and may hold any bytes. */
  public static String read(Path file, int maxMegabytes, char commentMark) {
    String text = readUnchecked(file, maxMegabytes);
    int at = text.indexOf(UNDECODED);
    while (at >= 0) {
      if (text.lastIndexOf(commentMark, at) <= text.lastIndexOf('\n', at)) {
        throw new InputException(file.toString(), lineAt(text, at), NOT_UTF_8);
      }
      int end = text.indexOf('\n', at);
      at = end < 0 ? -1 : text.indexOf(UNDECODED, end);
    }
    return text;
  }

  /** Leaves it to the caller to refuse {@link #UNDECODED}. */
  static String readUnchecked(Path file, int maxMegabytes) {
    if (Files.isDirectory(file)) {
      throw new InputException(file.toString(), "this is a folder, not a file");
    }
    int limit = maxMegabytes << 20;
    String text;
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(limit + 1);
      if (bytes.length > limit) {
        throw new InputException(
            file.toString(), "the file is larger than the limit of " + maxMegabytes + " MB");
      }
      text = IOUtils.toString(decode(new ByteArrayInputStream(bytes)));
    } catch (IOException e) {
      throw new InputException(file.toString(), reason(e));
    }
    if (text.indexOf('\0') >= 0) {
      throw new InputException(file.toString(), NOT_TEXT);
    }
    return text.replaceFirst("^\uFEFF+", "").replace("\r\n", "\n").replace('\r', '\n');
  }

  /** Returns the line, counted from 1, of a position in a text. */
  static int lineAt(String text, int position) {
    return 1 + (int) text.chars().limit(position).filter(c -> c == '\n').count();
  }

  /** Consumes a text that may be too large to hold. */
  public interface Reading<T> {
    T from(BufferedReader text) throws IOException;
  }

  /** Streams a file, gzipped or not, without its byte-order mark and with its own line ends. */
  public static <T> T stream(Path file, Reading<T> reading) {
    try (var in = new PushbackInputStream(Files.newInputStream(file), GZIP_START.length)) {
      byte[] start = in.readNBytes(GZIP_START.length);
      in.unread(start);
      Reader text = decode(Arrays.equals(start, GZIP_START) ? new GZIPInputStream(in) : in);
      return reading.from(new BufferedReader(new CheckedText(text, file.toString())));
    } catch (IOException e) {
      throw new InputException(file.toString(), reason(e));
    }
  }

  private static Reader decode(InputStream bytes) throws IOException {
    BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(bytes)
            .setByteOrderMarks(UTF_8, UTF_16LE, UTF_16BE, UTF_32LE, UTF_32BE)
            .get();
    return new InputStreamReader(in, Objects.requireNonNullElse(in.getBOMCharsetName(), "UTF-8"));
  }

  /** Refuses what could not be decoded as it passes, at its line. */
  private static final class CheckedText extends FilterReader {
    private final String name;
    private int line = 1;
    private char previous;

    CheckedText(Reader text, String name) {
      super(text);
      this.name = name;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
      int count = super.read(buffer, offset, length);
      for (int i = offset; i < offset + count; i++) {
        char c = buffer[i];
        if (c == UNDECODED || c == 0) {
          throw new InputException(name, line, c == 0 ? NOT_TEXT : NOT_UTF_8);
        }
        if (c == '\r' || (c == '\n' && previous != '\r')) {
          line++;
        }
        previous = c;
      }
      return count;
    }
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
}
