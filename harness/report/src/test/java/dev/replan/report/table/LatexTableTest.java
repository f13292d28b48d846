package dev.replan.report.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Whether the tables fit is for pdflatex to say, in a stage of the CI. */
class LatexTableTest {
  @Test
  void aTableThatIsSplitKeepsEveryCellOnceBesideItsRowsName() {
    List<List<Cell>> rows = new ArrayList<>();
    for (int row = 0; row < 120; row++) {
      List<Cell> cells = new ArrayList<>(List.of(Cell.text("row" + row)));
      for (int column = 0; column < 40; column++) {
        cells.add(Cell.count(100_000 + 100 * row + column));
      }
      rows.add(cells);
    }
    List<String> headings = IntStream.rangeClosed(0, 40).mapToObj(i -> "h" + i).toList();

    String latex = LatexTable.render(new Table("big", "Big.", headings, rows));

    assertThat(latex).contains("table*", "Continued.").containsOnlyOnce("\\label");
    List<String> lines = latex.lines().toList();
    for (List<Cell> row : rows) {
      assertThat(
              lines.stream()
                  .filter(line -> line.startsWith(row.get(0).text() + " &"))
                  .flatMap(line -> Pattern.compile("\\d{6}").matcher(line).results())
                  .map(MatchResult::group))
          .containsExactlyElementsOf(row.stream().skip(1).map(Cell::text).toList());
    }
  }

  @Test
  void lettersThatTexLacksAreWrittenAsCodes() {
    assertThat(LatexText.escape("ůČß λ 中\n---"))
        .isEqualTo("\\r{u}\\v{C}\\ss{} $\\lambda$ {[}U+4E2D] -{}-{}-");
  }

  @Test
  void wrappedLinesFitAndJoinToTheText() {
    var random = new Random(1);
    for (int trial = 0; trial < 300; trial++) {
      var text = new StringBuilder();
      int[] letters = "aaaaaaWW /-🤖".codePoints().toArray();
      random
          .ints(random.nextInt(80), 0, letters.length)
          .forEach(i -> text.appendCodePoint(letters[i]));
      int room = 2 + random.nextInt(30);

      List<String> lines = LineBreaks.wrap(text.toString(), room, String::length);

      assertThat(String.join("", lines)).isEqualTo(text.toString());
      assertThat(lines)
          .allMatch(line -> line.stripTrailing().length() <= room)
          .noneMatch(
              line -> line.codePoints().anyMatch(c -> Character.getType(c) == Character.SURROGATE));
    }
  }
}
