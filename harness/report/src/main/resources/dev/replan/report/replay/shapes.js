// Draws the shapes of a scene, and keeps them in step with the facts.
/* global svg, setAttribute, setText, valueLabel */
/* exported UNIT, ShapeView, colour, flashColour, holds */

/**
 * The records of SceneData.java.
 * @typedef {{signal: number, least: number, most: number, inside: boolean}} Test
 * @typedef {[signal: number, least: number, most: number]} Counter
 * @typedef {{to: Point, paint: string, dashed: boolean, meaning: string}} Link
 * @typedef {{kind: string, box: number[], style: {paint: string, strength: number, flash?: string}, text?: string,
 *   fact?: Counter, when?: Test, during?: string, title?: string, meaning?: string, action?: string,
 *   links?: Link[]}} Shape
 * @typedef {{name: string, mark: string, paint: string, radius: number, isAgent: boolean,
 *   places: {when?: Test, at: Point}[], cell: Counter[], moves: {action: string, to: Point}[]}} Sprite
 * @typedef {{goal: string, facts: Fact[], legend: Record<string, string>, paints: Record<string, string>,
 *   sprites: Sprite[], shapes: Shape[]}} Scene
 */

/**
 * @typedef {object} Instant What a scene is to show.
 * @property {Timeline} timeline
 * @property {number} time
 * @property {Float64Array} values to draw in full
 * @property {Float64Array} belief to draw beside them, where it differs
 * @property {Deed | null} deed
 * @property {Set<string>} planned the actions that are ahead or under way
 */

/** Browsers draw tiny letters badly, so a scene's unit is this many of the drawing's. */
const UNIT = 60;

/** @param {string} paint @param {number} strength */
function colour(paint, strength = 1) {
  const full = `var(--paint-${paint.toLowerCase()})`;
  return strength < 1 ? `color-mix(in srgb, ${full} ${100 * strength}%, white)` : full;
}

/** A flash is stronger than the shape's own paint, to catch the eye. @param {Shape["style"]} style */
function flashColour({ paint, flash, strength }) {
  return colour(flash ?? paint, Math.min(1, strength + 0.3));
}

/** @param {Test | undefined} test @param {Float64Array} values */
function holds(test, values) {
  return !test || (test.least <= values[test.signal] && values[test.signal] <= test.most) === test.inside;
}

class ShapeView {
  /** @param {Shape} shape */
  constructor(shape) {
    this.shape = shape;
    const { kind, box, style, title, action } = shape;
    this.x = box[0] * UNIT;
    this.y = box[1] * UNIT;
    this.width = box[2] * UNIT;
    this.height = box[3] * UNIT;
    this.element = this.draw();
    this.look = kind + (action === undefined ? "" : " handle");
    this.element.setAttribute("class", this.look);
    const flash = style.flash ? `;--flash:${flashColour(style)}` : "";
    this.element.setAttribute("style", `--colour:${colour(style.paint, style.strength)}${flash}`);
    if (title) this.element.setAttribute("data-title", title);
  }

  get isStill() {
    const { when, during, fact, action } = this.shape;
    return !when && !fact && during === undefined && action === undefined;
  }

  /** @returns {Bounds} */
  get bounds() {
    const { kind, text = "", fact } = this.shape;
    const width = kind === "label" ? 0.6 * this.height * (text.length + (fact ? 6 : 0)) : Math.abs(this.width);
    const height = Math.abs(this.height);
    return { x: this.x - width / 2, y: this.y - height / 2, width, height };
  }

  draw() {
    const { x, y, width, height } = this;
    const corner = { x: x - width / 2, y: y - height / 2 };
    const box = { ...corner, width, height, rx: Math.min(4, width / 8, height / 8) };
    switch (this.shape.kind) {
      case "disc":
        return svg("circle", { cx: x, cy: y, r: width / 2 });
      case "line":
        return svg("line", { x1: corner.x, y1: corner.y, x2: corner.x + width, y2: corner.y + height });
      case "label":
        return svg("text", { x, y, "font-size": height }, [this.shape.text ?? ""]);
      case "gauge":
        return svg("g", {}, [
          svg("rect", { ...box, class: "empty" }),
          svg("rect", box),
          svg("rect", { ...corner, width: height / 8, height, class: "believed" }),
          svg("text", { x, y, "font-size": 0.56 * height }),
        ]);
      default:
        return svg("rect", box);
    }
  }

  /** @param {Instant} instant */
  show({ timeline, time, values, belief, deed, planned }) {
    const { when, during, action, fact, style } = this.shape;
    const cued = during === undefined || during === deed?.name;
    const [real, believed] = [cued && holds(when, values), cued && holds(when, belief)];
    let state = real ? (believed ? "" : " unseen") : believed ? " imagined" : " off";
    if (real && when && style.flash && values === timeline.truth && timeline.isFresh(when.signal, time)) {
      state += holds(when, timeline.before) ? "" : " fresh";
    }
    if (action !== undefined && planned.has(action)) state += action === deed?.name ? " planned busy" : " planned";
    setAttribute(this.element, "class", this.look + state);
    if (fact) this.showValue(timeline.facts[fact[0]], fact, values[fact[0]], belief[fact[0]]);
  }

  /** @param {Fact} fact @param {Counter} counter @param {number} value @param {number} believed */
  showValue(fact, [, least, most], value, believed) {
    const words = valueLabel(fact, value) + (believed === value ? "" : ` (believes ${valueLabel(fact, believed)})`);
    if (this.shape.kind !== "gauge") return setText(this.element, (this.shape.text ?? "") + words);
    const [, bar, mark, text] = this.element.children;
    const length = (/** @type {number} */ level) => (this.width * (level - least)) / (most - least || 1);
    setAttribute(bar, "width", String(length(value)));
    setAttribute(mark, "transform", `translate(${length(believed) - this.height / 16})`);
    setAttribute(mark, "class", believed === value ? "off" : "believed");
    setText(text, `${this.shape.text} ${words}`);
  }
}
