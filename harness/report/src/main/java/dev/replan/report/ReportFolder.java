package dev.replan.report;

import dev.replan.config.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Saves a report's files, and replaces or removes only what Replan wrote. A list in the folder
 * holds each file's checksum, so a file that has been edited is the user's.
 */
public final class ReportFolder {
  static final String PAGE = "report.html";

  static final String BENCH_ROWS = "bench.csv";
  private static final String PAGE_TITLE = " – Replan report</title>";
  private static final int TITLE_REACH = 4096;
  private static final Pattern SAVED =
      Pattern.compile(
          "report\\.html|bench\\.csv|(tables|figures|statistics|text)/[a-z0-9_-]+\\.[a-z]+");

  /** What a report is about, which decides the names that its files can have. */
  public enum Subject {
    EPISODES(
        """
        tables/(success(-by-factor|-contrasts|-effects)?|time(-hsd|-with-failures)?|thinking\
        |best-chance|outcomes|measures|paired-(success|time|measures)|planes|claims|provenance\
        |(agent|class)-sweep|enough|break-even(-by-class)?)\\.(csv|md|tex)\
        |figures/(success(-by-factor)?|solved-by-time|who-wins|head-to-head|heat-maps|outcomes\
        |(agent|class)-sweep|break-even|measures)\\.(svg|pdf)\
        |statistics/(notes\\.txt|(verdicts|level-verdicts|success-(rates|contrasts|effects)\
        |time-(means|hsd|with-failures)|planes|cell-contrasts|solved-by-time|measures\
        |paired-(success|time|measures)|enough|studentized-range)\\.csv)\
        """),
    BENCH(
        """
        bench\\.csv|figures/solved-by-time\\.(svg|pdf)\
        |tables/(summary|excess|costs|coverage|times|provenance)\\.(csv|md|tex)\
        """);

    private final Pattern names;

    Subject(String names) {
      this.names = Pattern.compile("report\\.html|text/methods\\.(txt|tex)|" + names);
    }

    boolean mayWrite(String name) {
      return names.matcher(name).matches();
    }
  }

  private final Path folder;
  private final WrittenFiles written;
  private final boolean unlistedReport;

  private ReportFolder(Path folder) throws IOException {
    this.folder = folder;
    written = WrittenFiles.in(folder);
    unlistedReport = written.names().isEmpty() && isReplansPage(folder.resolve(PAGE));
  }

  /**
   * Refuses a folder in which a report would replace a user's file, or a report on another subject.
   * Call it before the work that the report is to be about. It changes nothing.
   */
  public static void check(Path folder, Subject subject) throws IOException {
    if (Files.isDirectory(folder)) {
      var found = new ReportFolder(folder);
      found.requireFree(subject, found.present().stream().filter(subject::mayWrite).toList());
    }
  }

  /** Takes each file's content by its path within the folder. */
  static void save(Path folder, Map<String, byte[]> files) throws IOException {
    Subject subject = files.containsKey(BENCH_ROWS) ? Subject.BENCH : Subject.EPISODES;
    var target = new ReportFolder(folder);
    target.requireFree(subject, files.keySet());
    target.replaceAll(files);
  }

  private void replaceAll(Map<String, byte[]> files) throws IOException {
    List<String> earlier = new ArrayList<>();
    for (String name : present()) {
      if ((files.containsKey(name) || written.names().contains(name)) && isReplans(name)) {
        earlier.add(name);
      }
    }
    EarlierReport.keep(
        folder, earlier.stream().filter(name -> !written.hasChecksum(name)).toList());
    // If the program is killed on the way, the list covers the old files and the new.
    String lines = WrittenFiles.linesOfContents(files);
    written.save(written.linesOfFiles(earlier) + lines);
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      WrittenFiles.replace(folder.resolve(file.getKey()), file.getValue());
    }
    for (String name : earlier) {
      if (!files.containsKey(name)) {
        Files.delete(folder.resolve(name));
      }
    }
    written.save(lines);
  }

  private void requireFree(Subject subject, Collection<String> names) throws IOException {
    boolean bench =
        written.names().contains(BENCH_ROWS)
            || (unlistedReport && Files.exists(folder.resolve("tables/coverage.csv")));
    if (exists(folder.resolve(PAGE)) && isReplans(PAGE) && bench != (subject == Subject.BENCH)) {
      throw new InputException(
          folder.toString(),
          "this folder holds the report of a %s; choose another with --out"
              .formatted(bench ? "bench" : "run"));
    }
    for (String part : List.of("tables", "figures", "statistics", "text")) {
      if (exists(folder.resolve(part)) && !Files.isDirectory(folder.resolve(part))) {
        throw inTheWay(part);
      }
    }
    for (String name : names) {
      if (exists(folder.resolve(name)) && !isReplans(name)) {
        throw inTheWay(name);
      }
    }
  }

  private InputException inTheWay(String name) {
    Path file = folder.resolve(name);
    String cause =
        Files.isSymbolicLink(file)
            ? "this is a link that Replan did not make"
            : written.names().contains(name)
                ? "this file has been changed since Replan wrote it"
                : "Replan did not write this file";
    return new InputException(
        file.toString(),
        cause + ", and the report needs its name; move it, or choose another folder with --out");
  }

  private boolean isReplans(String name) throws IOException {
    return Files.isRegularFile(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)
        && (unlistedReport || written.isUnchanged(name));
  }

  /** Returns the folder's files that are named as a report's could be. */
  private List<String> present() throws IOException {
    List<String> names = new ArrayList<>();
    for (String part : List.of("", "tables/", "figures/", "statistics/", "text/")) {
      if (Files.isDirectory(folder.resolve(part))) {
        try (Stream<Path> files = Files.list(folder.resolve(part))) {
          files.forEach(file -> names.add(part + file.getFileName()));
        }
      }
    }
    return names.stream().filter(SAVED.asMatchPredicate()).sorted().toList();
  }

  private static boolean isReplansPage(Path page) throws IOException {
    if (!Files.isRegularFile(page, LinkOption.NOFOLLOW_LINKS)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(page)) {
      return new String(in.readNBytes(TITLE_REACH), StandardCharsets.UTF_8).contains(PAGE_TITLE);
    }
  }

  private static boolean exists(Path file) {
    return Files.exists(file, LinkOption.NOFOLLOW_LINKS);
  }
}
