// Draws a figure of a scene, where the agent believes it to be, and the route of the plan.
/* global svg, setAttribute, colour, holds, UNIT */
/* exported SpriteView */

class SpriteView {
  /** How far a move that is going to fail gets before it turns back. */
  static FAILED_SHARE = 0.31;

  /** @param {Sprite} sprite */
  constructor(sprite) {
    this.sprite = sprite;
    this.moves = new Map(sprite.moves.map(({ action, to }) => [action, to]));
    const r = sprite.radius * UNIT;
    const letters = { "font-size": 1.4 * r };
    this.route = svg("polyline", { class: "route" });
    this.ghost = svg("circle", { class: "off", r });
    this.figure = svg("g", {}, [
      svg("circle", { class: "halo", r: 1.6 * r }),
      svg("circle", { class: "body", r }),
      svg("text", { class: "mark", ...letters }, [sprite.mark]),
      svg("text", { class: "halo", ...letters }, ["?"]),
    ]);
    const style = `--colour:${colour(sprite.paint)}`;
    this.element = svg("g", { class: "sprite", style }, [this.route, this.ghost, this.figure]);
    /** @type {Point | null} Where it was last drawn. */
    this.position = null;
  }

  /** Returns the room that it needs, wherever it may go. @returns {Bounds[]} */
  get bounds() {
    const { places, cell, radius } = this.sprite;
    const corners = cell.length ? [1, 2].map((end) => ({ x: cell[0][end], y: cell[1][end] })) : [];
    const size = 2 * radius * UNIT;
    return [...places.map(({ at }) => at), ...corners].map(({ x, y }) => ({
      x: x * UNIT - size / 2,
      y: y * UNIT - size / 2,
      width: size,
      height: size,
    }));
  }

  /** @param {Float64Array} values @returns {Point | undefined} */
  place(values) {
    const { places, cell } = this.sprite;
    if (cell.length) return { x: values[cell[0][0]], y: values[cell[1][0]] };
    return places.find(({ when }) => holds(when, values))?.at;
  }

  /** @param {Point} from @param {Instant} instant @returns {Point} */
  glide(from, { timeline, time, deed }) {
    const to = deed && !timeline.mind.settled && deed.effect > deed.start && this.moves.get(deed.name);
    if (!to) return from;
    const passed = Math.min(1, (time - deed.start) / (deed.effect - deed.start));
    const share = deed.failed ? 2 * SpriteView.FAILED_SHARE * Math.min(passed, 1 - passed) : passed;
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  }

  /** @param {Instant} instant */
  show(instant) {
    const { timeline, values, belief } = instant;
    const [real, believed] = [this.place(values), this.place(belief)];
    const here = real && this.glide(real, instant);
    const drawn = (/** @type {Point} */ { x, y }) => `${x * UNIT} ${y * UNIT}`;
    const role = this.sprite.isAgent ? `agent${timeline.mind.thinking ? " thinking" : ""}` : "";
    setAttribute(this.figure, "class", here ? role : "off");
    if (here) setAttribute(this.figure, "transform", `translate(${drawn(here)})`);
    this.position = here ? { x: here.x * UNIT, y: here.y * UNIT } : null;

    const elsewhere = believed && (believed.x !== real?.x || believed.y !== real?.y);
    setAttribute(this.ghost, "class", elsewhere ? "imagined" : "off");
    if (elsewhere) setAttribute(this.ghost, "transform", `translate(${drawn(believed)})`);

    const stops = timeline.aheadAt(instant.time).flatMap((action) => this.moves.get(action) ?? []);
    setAttribute(this.route, "points", here ? [here, ...stops].map(drawn).join(" ") : "");
  }
}
