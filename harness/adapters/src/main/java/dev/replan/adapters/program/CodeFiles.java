package dev.replan.adapters.program;

import dev.replan.config.Checksums;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/** Tells code from the documents, logs and results that lie beside it. */
final class CodeFiles {
  static final Pattern SCRIPT =
      Pattern.compile("(?i).*\\.(py|sh|bash|java|js|mjs|cjs|ts|rb|pl|pm|lua|jl|r|lisp)");

  private static final Pattern COMPILED =
      Pattern.compile("(?i).*\\.(jar|class|exe|dll|dylib|pyd|wasm|so(\\.\\d+)*)");
  private static final Pattern NO_SOURCES =
      Pattern.compile("\\..*|__pycache__|failed-calls|site-packages");
  private static final List<String> NO_SOURCES_BESIDE =
      List.of("runs.sqlite", "bench.sqlite", "report.html", "pyvenv.cfg");
  private static final int MOST_ENTRIES = 20_000;
  private static final int LONGEST_SCRIPT = 1 << 20;
  private static final int LARGE = 16 << 20;

  private CodeFiles() {}

  static boolean isCode(Path file) {
    String name = String.valueOf(file.getFileName());
    if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
      return false;
    }
    // Some file systems call every file executable, so the first bytes decide: ELF or Mach-O.
    return SCRIPT.matcher(name).matches()
        || COMPILED.matcher(name).matches()
        || (Files.isExecutable(file)
            && head(file, 4)
                .matches("(?s)#!.*|\177ELF|.\u00fa\u00ed\u00fe|\u00ca\u00fe\u00ba\u00be"));
  }

  /** Returns a script's text, and nothing for compiled code. */
  static String script(Path file) {
    boolean isScript =
        SCRIPT.matcher("" + file.getFileName()).matches() || head(file, 2).equals("#!");
    // The shims of pyenv and its like lead into the version manager, not to the planner.
    return isScript && !String.valueOf(file.getParent()).endsWith("/shims")
        ? new String(
            head(file, LONGEST_SCRIPT).getBytes(StandardCharsets.ISO_8859_1),
            StandardCharsets.UTF_8)
        : "";
  }

  /** Returns the code in and below a folder, nearest first. */
  static List<Path> below(Path folder) {
    List<Path> code = new ArrayList<>();
    Deque<Path> open = new ArrayDeque<>(List.of(folder));
    for (int seen = 0; !open.isEmpty() && seen < MOST_ENTRIES; seen++) {
      Path next = open.remove();
      if (isCode(next)) {
        code.add(next);
      } else if (holdsSources(next) && (seen == 0 || !Files.isSymbolicLink(next))) {
        open.addAll(entries(next));
      }
    }
    return code;
  }

  static List<Path> entries(Path folder) {
    File[] files = folder.toFile().listFiles();
    return files == null ? List.of() : Arrays.stream(files).map(File::toPath).sorted().toList();
  }

  /** A planner's binary can have hundreds of megabytes, which SHA-256 takes seconds to read. */
  static String checksum(Path file) {
    if (file.toFile().length() <= LARGE) {
      return Checksums.of(file);
    }
    CRC32C crc = new CRC32C();
    try (InputStream in = new CheckedInputStream(new FileInputStream(file.toFile()), crc)) {
      return Checksums.of(in.transferTo(OutputStream.nullOutputStream()) + " " + crc.getValue());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static boolean holdsSources(Path folder) {
    return Files.isDirectory(folder)
        && !NO_SOURCES.matcher("" + folder.getFileName()).matches()
        && NO_SOURCES_BESIDE.stream().map(folder::resolve).noneMatch(Files::exists);
  }

  private static String head(Path file, int bytes) {
    try (InputStream in = new FileInputStream(file.toFile())) {
      return new String(in.readNBytes(bytes), StandardCharsets.ISO_8859_1);
    } catch (IOException unreadable) {
      return "";
    }
  }
}
