package dev.replan.config.internal;

import dev.replan.config.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;

/** Reads a text file as editors save it: UTF-8, UTF-16 or Windows-1252, with any line ends. */
public final class TextFiles {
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

  private static String decode(byte[] bytes) {
    if (bytes.length >= 2) {
      if ((bytes[0] == -1 && bytes[1] == -2) || (bytes[0] != 0 && bytes[1] == 0)) {
        return new String(bytes, StandardCharsets.UTF_16LE);
      }
      if ((bytes[0] == -2 && bytes[1] == -1) || (bytes[0] == 0 && bytes[1] != 0)) {
        return new String(bytes, StandardCharsets.UTF_16BE);
      }
    }
    try {
      return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException notUtf8) {
      return new String(bytes, Charset.forName("windows-1252"));
    }
  }
}
