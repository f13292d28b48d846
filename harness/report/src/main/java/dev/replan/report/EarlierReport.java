package dev.replan.report;

import dev.replan.config.Whereabouts;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Keeps a copy of a report without checksums, as nothing proves that its files are unedited. The
 * copy lies in a folder that gets published, so it lacks what version 0.1.0 told of the machine.
 */
final class EarlierReport {
  private static final Pattern HOST_LINE = Pattern.compile("(?m)^(\\| )?Host(,| [|&] ).*\\R");
  private static final Pattern HOST_ROW =
      Pattern.compile("<tr><td class=\"words\">Host</td>.*?</tr>");
  private static final Pattern PAGE_TEXT =
      Pattern.compile("(?<=<td class=\"words\">|<p class=\"note\">|<code>)[^<]++");

  /** A failed planner's own words, which may repeat its environment. The bench's store has them. */
  private static final Pattern REASON_IN_PAGE =
      Pattern.compile("(<p class=\"note\">[^<]*?: [a-z-]+ on [^<]*?): [^<]*");

  private static final Pattern REASON_IN_ROW = Pattern.compile("(?m)(,[a-z-]+(?:,[\\d.]*){7},).+$");

  private EarlierReport() {}

  /** Packs the files of these names into a new archive in their folder, if there are any. */
  static void keep(Path folder, List<String> names) throws IOException {
    if (names.isEmpty()) {
      return;
    }
    Path archive = folder.resolve(".earlier-report.zip");
    for (int number = 2; Files.exists(archive, LinkOption.NOFOLLOW_LINKS); number++) {
      archive = folder.resolve(".earlier-report-" + number + ".zip");
    }
    try (var zip =
        new ZipOutputStream(Files.newOutputStream(archive, StandardOpenOption.CREATE_NEW))) {
      for (String name : names) {
        // A character for each byte keeps an edit whole, whatever encoding it was saved in.
        String text = Files.readString(folder.resolve(name), StandardCharsets.ISO_8859_1);
        zip.putNextEntry(new ZipEntry(name));
        zip.write(publishable(name, text).getBytes(StandardCharsets.ISO_8859_1));
      }
    }
  }

  private static String publishable(String name, String text) {
    if (name.equals(ReportFolder.PAGE)) {
      String cut = REASON_IN_PAGE.matcher(HOST_ROW.matcher(text).replaceAll("")).replaceAll("$1");
      return PAGE_TEXT
          .matcher(cut)
          .replaceAll(words -> Matcher.quoteReplacement(Whereabouts.hide(words.group())));
    }
    if (name.equals(ReportFolder.BENCH_ROWS)) {
      return REASON_IN_ROW.matcher(text).replaceAll("$1");
    }
    if (name.startsWith("tables/provenance.")) {
      // Markdown and LaTeX escape an underscore, and a backslash would end a folder's name.
      return Whereabouts.hide(HOST_LINE.matcher(text).replaceAll("").replace("\\_", "\0"))
          .replace("\0", "\\_");
    }
    return text;
  }
}
