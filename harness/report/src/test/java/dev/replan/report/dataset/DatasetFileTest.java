package dev.replan.report.dataset;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.replan.config.InputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DatasetFileTest {
  private static final String CLEAN =
      "agent,impact,seed,success,time\nzoë,0.05,7,true,1234.5\n'=1+1,0.1,8,false,\n";

  @TempDir Path folder;

  @Test
  void readsACleanFile() throws IOException {
    List<EpisodeRow> rows = read(CLEAN.getBytes(UTF_8));
    assertThat(rows).extracting(EpisodeRow::agent).containsExactly("zoë", "=1+1");
    assertThat(rows).extracting(EpisodeRow::time).containsExactly(1234.5, Double.NaN);
    assertThat(rows).extracting(FactorColumn.IMPACT::of).containsExactly(0.05, 0.1);
    assertThat(rows).extracting(EpisodeRow::success).containsExactly(true, false);
  }

  @Test
  void episodeNumbersMayHaveGainedDecimals() throws IOException {
    assertThat(read("episode;agent;success\n10;a;1\n20,00;a;1\nfirst;a;1".getBytes(UTF_8)))
        .extracting(EpisodeRow::episode)
        .containsExactly(10L, 20L, -1L);
  }

  @Test
  void eachHeaderOfJoinedFilesHoldsForItsOwnRows() throws IOException {
    String joined =
        "agent,success,time,timeout\na,true,10,60\n\uFEFFAgent,success,timeout,time\nb,true,60,12\n";

    assertThat(read(joined.getBytes(UTF_8)))
        .extracting(EpisodeRow::time)
        .containsExactly(10.0, 12.0);
  }

  static Stream<byte[]> savedOtherwise() throws IOException {
    var zipped = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(zipped)) {
      out.write(CLEAN.getBytes(UTF_8));
    }
    Stream<String> texts =
        Stream.of(
            "\uFEFF" + CLEAN.replace("\n", "\r\n"),
            CLEAN.replace('\n', '\r'),
            CLEAN.replaceFirst("\n", "\r\n"),
            CLEAN.replace(',', '\t'),
            CLEAN.replace(",", " , ").replace("ë", "e\u0308"),
            "sep=;\nMy study;;;\n;;;\n" + CLEAN.replace(',', ';').replace('.', ',') + ";;;;\n\n",
            "Time;Success;x;Seed;Impact;Agent\n1.234,5;WAHR;;7,0;5%;zoë\n\n;FALSCH;;8;10 %;=1+1",
            CLEAN.replace("1234.5", "\"1,234.5\"").replace("true", "TRUE").replace("0.05", "5E-2"),
            CLEAN.replace("false,", "0,NA").replace("\n'", "\nagent,impact,seed,success,time\n'"));
    return Stream.concat(
        texts.map(text -> text.getBytes(UTF_8)),
        Stream.of(CLEAN.getBytes(UTF_16), zipped.toByteArray()));
  }

  @ParameterizedTest
  @MethodSource("savedOtherwise")
  void spreadsheetsChangeNothing(byte[] saved) throws IOException {
    assertThat(read(saved)).isEqualTo(read(CLEAN.getBytes(UTF_8)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ``                                         | the file is empty
          agent,time/a,1                             | line 1 has no column 'success'
          one,two/1,2                                | no header was found
          agent,success                              | there are no episodes
          agent,success,Agent/a,true,b               | :1: the column 'agent' appears twice
          title//agent,success/a,true//Total,17      | :6: success must be true or false, but is '17'
          agent,success/,true                        | :2: the row names no agent
          agent,success,time/a,true,soon             | :2: time must be a number from 0 up, but is 'soon'
          agent,success,time/a,true,-1               | :2: time must be a number from 0 up
          agent,success,time/a,true,1e999            | :2: time must be a number from 0 up
          agent,success,time/a,true,1,5              | :2: the row has more cells than the header
          agent,success,time/a,1,0.5/a,1,"1,234"     | :3: '1,234' is ambiguous
          agent;success;time/a;1;0,5/a;1;1.234       | :3: '1.234' is ambiguous
          agent,success/a,true/"b,true               | :3: a quoted cell is not closed
          agent,success,note/a,true,"x/b,true,y      | :2: a quoted cell is not closed
          agent,map,w,seed,success/a,m,1,1,1/a,m,x,1,1 | :3: w must be a number, but is 'x'
          agent,rules,seed,success,wind/a,r,1,true,2 | :1: the columns have been reordered, so 'wind'
          agent,success,outcome/a,true,timeout       | :2: the outcome is 'timeout', but success is
          """)
  void faultsNameTheirPlaceAndCause(String lines, String message) {
    assertThatThrownBy(() -> read(lines.replace('/', '\n').getBytes(UTF_8)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("episodes.csv")
        .hasMessageContaining(message);
  }

  private List<EpisodeRow> read(byte[] bytes) throws IOException {
    return DatasetFile.read(Files.write(folder.resolve("episodes.csv"), bytes)).rows();
  }
}
