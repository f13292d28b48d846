package dev.replan.worlds.scene;

import dev.replan.planning.Fact;
import org.jspecify.annotations.Nullable;

/**
 * The outline of a {@link Shape}, whose factories make these.
 *
 * @param width of a line, how far it runs to the right; of a label, nothing
 * @param height of a line, how far it runs down; of a label, the size of its letters
 * @param fact whose value a gauge shows, or a label after its text
 */
public record Form(
    Kind kind, Point centre, double width, double height, String text, @Nullable Fact fact) {

  /** What is drawn. */
  public enum Kind {
    BOX,
    DISC,
    LINE,
    LABEL,
    GAUGE
  }

  public Form {
    if (!Double.isFinite(width + height) || (kind != Kind.LINE && (width < 0 || height < 0))) {
      throw new IllegalArgumentException("a shape cannot measure " + width + " by " + height);
    }
  }
}
