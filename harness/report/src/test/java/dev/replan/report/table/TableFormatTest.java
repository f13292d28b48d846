package dev.replan.report.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TableFormatTest {
  private static final Table TABLE =
      new Table(
          "names",
          "95% of a|b",
          List.of("=1+1", "a_b&c%"),
          List.of(
              List.of(Cell.text("<b>x</b>"), new Cell.Interval("-0.5", "2", "-1.0", "0.1", true)),
              List.of(Cell.text("[\\end{x}--"), new Cell.Figure("<0.001", false))));

  @Test
  void markdownKeepsNamesAsText() {
    assertThat(TableFormat.MARKDOWN.render(TABLE))
        .isEqualTo(
            """
            95% of a\\|b

            | =1+1 | a\\_b\\&c% |
            | :--- | ---: |
            | \\<b\\>x\\</b\\> | **-0.5** (2) [-1.0, 0.1] |
            | \\[\\\\end{x}-- | \\<0.001 |
            """);
  }

  @Test
  void csvGuardsFormulasButNotNegativeNumbers() {
    assertThat(TableFormat.CSV.render(TABLE))
        .isEqualTo(
            """
            '=1+1,a_b&c%,a_b&c% sd,a_b&c% low,a_b&c% high
            <b>x</b>,-0.5,2,-1.0,0.1
            [\\end{x}--,<0.001,,,
            """);
  }

  @Test
  void latexKeepsNamesAsText() {
    assertThat(TableFormat.LATEX.render(TABLE))
        .contains(
            "\\caption{\\protect\\raggedright 95\\% of a\\textbar{}b}",
            "\\toprule\n=1+1 & a\\_b\\&c\\% \\\\\n\\midrule",
            "\\textless{}b\\textgreater{}x\\textless{}/b\\textgreater{} & ",
            "\\textbf{$-$0.5} (2)",
            "{[}\\textbackslash{}end\\{x\\}-{}- & \\textless{}0.001 \\\\\n\\bottomrule");
  }

  @Test
  void aHalfRoundsAlikeHoweverItWasComputed() {
    assertThat(Numbers.percent(Math.nextDown(0.845)))
        .isEqualTo(Numbers.percent(Math.nextUp(0.845)))
        .isEqualTo("85%");
  }
}
