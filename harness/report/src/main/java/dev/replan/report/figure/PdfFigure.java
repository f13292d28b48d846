package dev.replan.report.figure;

import dev.replan.report.figure.Graphic.Paintwork;
import dev.replan.report.figure.Graphic.Spot;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.color.PDColor;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceRGB;
import org.apache.pdfbox.util.Matrix;

/** Writes a figure as a PDF file of one page, with its font embedded. */
public final class PdfFigure {
  /** This makes the smallest letters 7 points high. */
  private static final float POINTS_A_PIXEL = 0.635f;

  /** How far a Bézier curve's handles reach, in radii, if it is to be a quarter circle. */
  private static final double HANDLE = 0.5523;

  private static final int ROUND_JOIN = 1;

  private final PDPageContentStream page;
  private final PDFont font;

  private PdfFigure(PDPageContentStream page, PDFont font) {
    this.page = page;
    this.font = font;
  }

  /** All documents read one font file, so they take turns. */
  public static synchronized byte[] render(Figure figure) {
    Sheet sheet = Sheet.of(figure, Typeface.PRINT);
    float height = POINTS_A_PIXEL * sheet.height();
    var bytes = new ByteArrayOutputStream();
    try (var document = new PDDocument()) {
      var paper = new PDPage(new PDRectangle(POINTS_A_PIXEL * sheet.width(), height));
      document.addPage(paper);
      try (var page = new PDPageContentStream(document, paper)) {
        var pdf = new PdfFigure(page, PDType0Font.load(document, Typeface.FONT, true));
        page.transform(new Matrix(POINTS_A_PIXEL, 0, 0, -POINTS_A_PIXEL, 0, height));
        page.setLineJoinStyle(ROUND_JOIN);
        for (Sheet.Placed placed : sheet.all()) {
          pdf.draw(placed);
        }
      }
      // The default is the time of day, and equal episodes should give equal files.
      document.setDocumentId((long) figure.toString().hashCode());
      document.save(bytes, CompressParameters.NO_COMPRESSION);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private void draw(Sheet.Placed placed) throws IOException {
    page.saveGraphicsState();
    page.transform(Matrix.getTranslateInstance(placed.x(), placed.y()));
    for (Graphic graphic : placed.drawing().graphics()) {
      if (graphic instanceof Graphic.Polyline line) {
        polyline(line);
      } else if (graphic instanceof Graphic.Disc disc) {
        disc(disc);
      } else {
        text((Graphic.Lettering) graphic);
      }
    }
    page.restoreGraphicsState();
  }

  private void polyline(Graphic.Polyline line) throws IOException {
    if (line.spots().isEmpty()) {
      return;
    }
    dip(line.paint());
    page.moveTo((float) line.spots().get(0).x(), (float) line.spots().get(0).y());
    for (Spot spot : line.spots().subList(1, line.spots().size())) {
      page.lineTo((float) spot.x(), (float) spot.y());
    }
    paint(line.paint());
  }

  private void disc(Graphic.Disc disc) throws IOException {
    dip(disc.paint());
    Spot centre = disc.centre();
    var from = new Spot(disc.radius(), 0);
    page.moveTo((float) (centre.x() + from.x()), (float) centre.y());
    for (int quarter = 0; quarter < 4; quarter++) {
      var to = new Spot(-from.y(), from.x());
      page.curveTo(
          (float) (centre.x() + from.x() + HANDLE * to.x()),
          (float) (centre.y() + from.y() + HANDLE * to.y()),
          (float) (centre.x() + to.x() + HANDLE * from.x()),
          (float) (centre.y() + to.y() + HANDLE * from.y()),
          (float) (centre.x() + to.x()),
          (float) (centre.y() + to.y()));
      from = to;
    }
    paint(disc.paint());
  }

  private void text(Graphic.Lettering text) throws IOException {
    double width = Typeface.PRINT.width(text.text(), text.size());
    float back =
        (float)
            switch (text.align()) {
              case START -> 0;
              case MIDDLE -> width / 2;
              case END -> width;
            };
    float x = (float) text.at().x();
    float y = (float) text.at().y();
    page.setNonStrokingColor(colour(text.colour()));
    page.beginText();
    page.setFont(font, text.size());
    // The page's y runs downward, so letters are mirrored back.
    page.setTextMatrix(
        text.turned()
            ? new Matrix(0, -1, -1, 0, x, y + back)
            : new Matrix(1, 0, 0, -1, x - back, y));
    page.showText(text.text());
    page.endText();
  }

  private void dip(Paintwork paint) throws IOException {
    if (!paint.fill().isEmpty()) {
      page.setNonStrokingColor(colour(paint.fill()));
    }
    if (!paint.stroke().isEmpty()) {
      page.setStrokingColor(colour(paint.stroke()));
      page.setLineWidth((float) paint.width());
      page.setLineDashPattern(paint.dashed() ? new float[] {6, 3} : new float[0], 0);
    }
  }

  private void paint(Paintwork paint) throws IOException {
    if (paint.fill().isEmpty()) {
      page.stroke();
    } else if (paint.stroke().isEmpty()) {
      page.fill();
    } else {
      page.closeAndFillAndStroke();
    }
  }

  private static PDColor colour(String hex) {
    float[] channels = new float[3];
    for (int i = 0; i < channels.length; i++) {
      channels[i] = Colours.channel(hex, i) / 255f;
    }
    return new PDColor(channels, PDDeviceRGB.INSTANCE);
  }
}
