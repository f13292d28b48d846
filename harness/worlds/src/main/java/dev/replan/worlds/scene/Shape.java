package dev.replan.worlds.scene;

import dev.replan.planning.Action;
import dev.replan.planning.Condition;
import dev.replan.planning.Fact;
import dev.replan.planning.IntFact;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that has a fixed place in a scene. Start from a factory; each further call returns a
 * changed copy, as in {@code Shape.disc(at(2, 0), 0.3).in(Paint.RED).when(FIRE.isTrue())}.
 */
public record Shape(Form form, Style style, Cue cue, Caption caption, @Nullable Handle handle) {
  private static final double LETTERS = 0.25;

  /**
   * A shape's colours.
   *
   * @param strength from 0 for white to 1 for the full paint
   * @param flash the paint for a moment after the shape appears
   */
  public record Style(Paint paint, double strength, @Nullable Paint flash) {
    public Style {
      if (!(0 <= strength && strength <= 1)) {
        throw new IllegalArgumentException("a paint's strength is from 0 to 1, not " + strength);
      }
    }
  }

  /** When a shape shows: while the condition holds and the action, if any, is under way. */
  public record Cue(Condition condition, @Nullable Action during) {}

  /** The words for this one shape, and for all of its kind in the legend. Either may be empty. */
  public record Caption(String title, String meaning) {}

  /** The action that a shape stands for, and the places that it works on. */
  public record Handle(Action action, List<Link> links) {
    public Handle {
      links = List.copyOf(links);
    }
  }

  /** A line from a shape to a place that its action works on, with its words in the legend. */
  public record Link(Point to, Paint paint, boolean dashed, String meaning) {}

  public static Shape box(Point centre, double width, double height) {
    return of(new Form(Form.Kind.BOX, centre, width, height, "", null), Paint.GREY);
  }

  public static Shape disc(Point centre, double radius) {
    return of(new Form(Form.Kind.DISC, centre, 2 * radius, 2 * radius, "", null), Paint.GREY);
  }

  public static Shape line(Point from, Point to) {
    double dx = to.x() - from.x();
    double dy = to.y() - from.y();
    return of(new Form(Form.Kind.LINE, from.halfwayTo(to), dx, dy, "", null), Paint.GREY);
  }

  public static Shape label(Point centre, String text) {
    return of(new Form(Form.Kind.LABEL, centre, 0, LETTERS, text, null), Paint.INK);
  }

  /** Returns a label that ends in a fact's value. */
  public static Shape label(Point centre, String text, Fact fact) {
    return of(new Form(Form.Kind.LABEL, centre, 0, LETTERS, text, fact), Paint.INK);
  }

  /** Returns a bar that fills as a counter rises, and bears the counter's name and value. */
  public static Shape gauge(Point centre, double width, double height, IntFact counter) {
    return of(new Form(Form.Kind.GAUGE, centre, width, height, counter.name(), counter), Paint.BLUE)
        .in(Paint.BLUE, 0.45);
  }

  private static Shape of(Form form, Paint paint) {
    return new Shape(
        form,
        new Style(paint, 1, null),
        new Cue(Condition.always(), null),
        new Caption("", ""),
        null);
  }

  /** Makes the shape, or a label's letters, so many times as large. */
  public Shape scaled(double times) {
    var larger =
        new Form(
            form.kind(),
            form.centre(),
            times * form.width(),
            times * form.height(),
            form.text(),
            form.fact());
    return new Shape(larger, style, cue, caption, handle);
  }

  public Shape in(Paint paint) {
    return in(paint, style.strength());
  }

  /** Paints the shape, from white at strength 0 to the full paint at 1. */
  public Shape in(Paint paint, double strength) {
    return new Shape(form, new Style(paint, strength, style.flash()), cue, caption, handle);
  }

  /** Gives the shape another paint for a moment whenever its condition comes true. */
  public Shape flashing(Paint flash) {
    return new Shape(form, new Style(style.paint(), style.strength(), flash), cue, caption, handle);
  }

  /** Shows the shape only while a condition holds. */
  public Shape when(Condition condition) {
    return new Shape(
        form, style, new Cue(cue.condition().and(condition), cue.during()), caption, handle);
  }

  /** Shows the shape only while an action is under way. */
  public Shape during(Action action) {
    return new Shape(form, style, new Cue(cue.condition(), action), caption, handle);
  }

  /** Gives the words that show when the reader points at this shape. */
  public Shape titled(String title) {
    return new Shape(form, style, cue, new Caption(title, caption.meaning()), handle);
  }

  /** Puts shapes like this one in the legend. */
  public Shape meaning(String meaning) {
    return new Shape(form, style, cue, new Caption(caption.title(), meaning), handle);
  }

  /** Lights the shape up while an action is in the plan or under way. */
  public Shape standsFor(Action action) {
    return standsFor(action, List.of());
  }

  /** Also draws links, while the action is the next such one or the reader points at the shape. */
  public Shape standsFor(Action action, List<Link> links) {
    return new Shape(form, style, cue, caption, new Handle(action, links));
  }
}
