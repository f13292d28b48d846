package dev.replan.report.figure;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.xml.sax.InputSource;

class FigureFilesTest {
  private static final List<String> NAMES = List.of("<b>kůň&", "Робот\u0001", "中");
  private static final Figure FIGURE =
      new Figure(
          "names",
          "A caption.",
          List.of(),
          List.of(
              new Panel.Dots(
                  "Title",
                  Panel.Scale.linear("Rate", 1),
                  NAMES.stream()
                      .map(name -> new Panel.Dot(name, "#0072b2", 0.5, 0.2, 0.7))
                      .toList())));

  @Test
  void aPdfHoldsItsTextAndItsFontAndIsAlwaysTheSame() throws IOException {
    byte[] file = PdfFigure.render(FIGURE);

    assertThat(PdfFigure.render(FIGURE)).isEqualTo(file);
    try (PDDocument pdf = Loader.loadPDF(file)) {
      assertThat(new PDFTextStripper().getText(pdf))
          .contains("<b>kůň&", "Робот", "[U+4E2D]", "0.8");
      PDResources resources = pdf.getPage(0).getResources();
      assertThat(resources.getFont(resources.getFontNames().iterator().next()).isEmbedded())
          .isTrue();
    }
  }

  @Test
  void anSvgFileIsXmlWhateverTheNames() throws Exception {
    var source = new InputSource(new StringReader(SvgFigure.of(FIGURE).file()));
    var svg = DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().parse(source);

    assertThat(svg.getDocumentElement().getTextContent()).contains("<b>kůň&", "Робот", "中");
  }
}
