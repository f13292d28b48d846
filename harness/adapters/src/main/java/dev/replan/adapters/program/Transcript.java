package dev.replan.adapters.program;

import dev.replan.adapters.internal.process.CallFolder;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a program printed. What is quoted from it holds none of the secrets. */
record Transcript(String stdout, String stderr, Secrets secrets) {
  private static final int QUOTED_CHARACTERS = 240;
  private static final Pattern BLANKS = Pattern.compile("[\\s\\p{Cntrl}]+");

  static Transcript read(CallFolder folder, long mostBytes, Secrets secrets) throws IOException {
    return of(
        text(folder.file(CallFolder.STDOUT), mostBytes),
        text(folder.file(CallFolder.STDERR), mostBytes),
        secrets);
  }

  static Transcript of(String stdout, String stderr, Secrets secrets) {
    return new Transcript(stdout, JavaHeap.NOTICE.matcher(stderr).replaceAll(""), secrets);
  }

  /** Returns the line in which a pattern is first found. */
  Optional<String> findLine(Pattern pattern) {
    return findLine(pattern, stdout).or(() -> findLine(pattern, stderr));
  }

  /** Returns the number in the last match's first group, or 0. */
  long count(Pattern pattern) {
    return pattern
        .matcher(stdout + '\n' + stderr)
        .results()
        .map(match -> String.valueOf(match.group(1)))
        .filter(digits -> digits.matches("\\d{1,18}"))
        .mapToLong(Long::parseLong)
        .reduce(0, (earlier, later) -> later);
  }

  /** Returns the end of standard error, or else of standard output, as one line. */
  String lastWords() {
    String text = secrets.publishable(stderr.isBlank() ? stdout : stderr).strip();
    int start = Math.max(0, text.length() - QUOTED_CHARACTERS);
    int nextLine = text.indexOf('\n', start);
    return oneLine(text.substring(start > 0 && nextLine >= 0 ? nextLine : start));
  }

  private Optional<String> findLine(Pattern pattern, String text) {
    Matcher match = pattern.matcher(text);
    if (!match.find()) {
      return Optional.empty();
    }
    int start = text.lastIndexOf('\n', match.start()) + 1;
    int end = (text + '\n').indexOf('\n', start);
    String line = secrets.publishable(text.substring(start, end));
    return Optional.of(oneLine(line.substring(0, Math.min(line.length(), QUOTED_CHARACTERS))));
  }

  private static String oneLine(String text) {
    return BLANKS.matcher(text).replaceAll(" ").strip();
  }

  private static String text(File file, long mostBytes) throws IOException {
    if (file.length() == 0) {
      return "";
    }
    try (InputStream in = new FileInputStream(file)) {
      return new String(in.readNBytes((int) mostBytes), StandardCharsets.UTF_8)
          .replace("\r\n", "\n");
    }
  }
}
