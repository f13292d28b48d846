package dev.replan.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.replan.config.InputException;
import dev.replan.report.ReportFolder.Subject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReportFolderTest {
  private static final String PAGE = "<title>x – Replan report</title>";
  private static final Map<String, String> RUN =
      Map.of("report.html", PAGE, "tables/success.tex", "new", "figures/success.svg", "new");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"report.html", "tables/success.tex", "figures/success.svg", "tables"})
  void usersFileIsRefusedBeforeAnythingIsWritten(String name) throws IOException {
    Path own = write(name, "mine");

    assertRefused(name, "Replan did not write this file");
    assertThat(own).hasContent("mine");
    assertThat(folder.resolve(".report-files")).doesNotExist();
  }

  @Test
  void editedFileIsNeitherReplacedNorRemoved() throws IOException {
    save(RUN);
    Path edited = write("tables/success.tex", "old");

    assertRefused("success.tex", "has been changed");
    save(Map.of("report.html", PAGE));

    assertThat(edited).hasContent("old");
    assertThat(folder.resolve("figures/success.svg")).doesNotExist();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linkIsNotReplaced() throws IOException {
    save(RUN);
    Path moved = Files.move(folder.resolve("report.html"), folder.resolve("moved.html"));
    Files.createSymbolicLink(folder.resolve("report.html"), moved);

    assertRefused("report.html", "a link");
  }

  @Test
  void runAndBenchKeepOutOfEachOthersFolders() throws IOException {
    save(Map.of("report.html", PAGE, "bench.csv", "rows"));
    ReportFolder.save(folder.resolve("run"), Map.of("report.html", new byte[0]));
    write("other/bench.csv", "mine");

    assertRefused("", "holds the report of a bench");
    assertThatThrownBy(() -> ReportFolder.check(folder.resolve("run"), Subject.BENCH))
        .hasMessageContaining("holds the report of a run");
    assertThatThrownBy(() -> ReportFolder.check(folder.resolve("other"), Subject.BENCH))
        .hasMessageContaining("bench.csv");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void reportWithoutChecksumsIsReplacedAndKeptInAnArchive(boolean listed) throws IOException {
    write("report.html", PAGE);
    write("tables/success.tex", "perhaps edited");
    Path own = write("tables/mine.tex", "mine");
    if (listed) {
      write(".report-files", "report.html\ntables/success.tex\n");
    }

    ReportFolder.check(folder, Subject.EPISODES);
    save(RUN);

    assertThat(folder.resolve("tables/success.tex")).hasContent("new");
    assertThat(own).hasContent("mine");
    try (var zip = new ZipFile(folder.resolve(".earlier-report.zip").toFile())) {
      assertThat(zip.getInputStream(zip.getEntry("tables/success.tex")))
          .hasContent("perhaps edited");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      value = {
        "tables/provenance.md ~ | Host | node7 |¶| Run | /srv/ann\\_b/p\\_1 |¶ ~ | Run | .../p\\_1 |¶",
        "tables/provenance.tex ~ Cores & 2¶Host & node7¶ ~ Cores & 2¶",
        "tables/provenance.csv ~ Host,node7¶Run,/srv/ann/p.sh¶ ~ Run,.../p.sh¶",
        "bench.csv ~ p1,ff,failed,0.1,,,0,0,0.0,0.0,key 123¶ ~ p1,ff,failed,0.1,,,0,0,0.0,0.0,¶",
        "report.html ~ <tr><td class=\"words\">Host</td><td>node7</td></tr>mine ~ mine",
        "report.html ~ <code>replan replay /srv/ann/run 3</code> ~ <code>replan replay .../run 3</code>",
        "report.html ~ <p class=\"note\">ff: failed on p1: key 123</p> ~ <p class=\"note\">ff: failed on p1</p>"
      })
  void archiveHoldsNoHostPathOrWordsOfAPlanner(String name, String old, String kept)
      throws IOException {
    write(name, old.replace('¶', '\n'));

    EarlierReport.keep(folder, List.of(name));

    try (var zip = new ZipFile(folder.resolve(".earlier-report.zip").toFile())) {
      assertThat(zip.getInputStream(zip.getEntry(name))).hasContent(kept.replace('¶', '\n'));
    }
  }

  @Test
  void fileThatIsNewerThanAListWithoutChecksumsHasBeenEdited() throws IOException {
    write("tables/success.tex", "edited");
    Files.setLastModifiedTime(
        write(".report-files", "tables/success.tex\n"), FileTime.from(Instant.EPOCH));

    assertRefused("success.tex", "has been changed");
  }

  private void assertRefused(String name, String cause) {
    assertThatThrownBy(() -> ReportFolder.check(folder, Subject.EPISODES))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(name, cause);
    assertThatThrownBy(() -> save(RUN)).hasMessageContainingAll(name, cause);
  }

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  private void save(Map<String, String> texts) throws IOException {
    Map<String, byte[]> files = new HashMap<>();
    texts.forEach((name, text) -> files.put(name, text.getBytes(StandardCharsets.UTF_8)));
    ReportFolder.save(folder, files);
  }
}
