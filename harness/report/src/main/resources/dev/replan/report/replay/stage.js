// Puts a scene together: its grid, shapes and sprites, what the reader points at, and the legend.
/* global html, svg, setText, colour, flashColour, UNIT, Camera, GridView, ShapeView, SpriteView */
/* exported Stage */

/** @typedef {{meaning: string, look: string, colour?: string, symbol?: string}} LegendEntry */

class Stage {
  static MOST_PIXELS_A_UNIT = 130;

  /** @param {Scene} scene @param {Timeline} timeline */
  constructor(scene, timeline) {
    this.scene = scene;
    this.timeline = timeline;
    this.grid = new GridView(scene, timeline.frames);
    this.shapes = scene.shapes.map((shape) => new ShapeView(shape));
    this.moving = this.shapes.filter((shape) => !shape.isStill);
    this.handles = this.shapes.filter(({ shape }) => shape.action !== undefined);
    this.byElement = new Map(this.handles.map((handle) => [/** @type {Element} */ (handle.element), handle]));
    this.byAction = new Map(this.handles.map((handle) => [handle.shape.action, handle]));
    this.sprites = scene.sprites.map((sprite) => new SpriteView(sprite));
    /** @type {ShapeView | undefined} */
    this.pointedAt = undefined;
    /** @type {ShapeView | undefined} The one whose action comes next. */
    this.next = undefined;
    this.links = svg("g", { class: "links" });
    this.caption = html("p", { class: "caption", "aria-live": "polite" });

    const parts = [...this.grid.bounds, ...this.shapes.map((shape) => shape.bounds)].concat(
      this.sprites.flatMap((sprite) => sprite.bounds),
    );
    const bounds = Stage.around(parts);
    const widest = (bounds.width / UNIT) * Stage.MOST_PIXELS_A_UNIT;
    const style = `aspect-ratio:${bounds.width}/${bounds.height};max-width:${Math.max(420, widest)}px`;
    const label = "The world. Plus and minus zoom, the arrows then pan, and N goes through what can be pointed at";
    const view = svg("svg", { class: "scene", style, tabindex: 0, role: "group", "aria-label": label });
    view.append(this.grid.element);
    this.shapes.forEach((shape) => view.append(shape.element));
    view.append(this.links, ...this.sprites.map((sprite) => sprite.element));
    const mostZoom = Math.max(4, Math.max(bounds.width, bounds.height) / UNIT / 2);
    this.camera = new Camera(/** @type {SVGSVGElement} */ (view), bounds, mostZoom);
    // Not "pointerover", which also fires when keys move the view under a resting pointer.
    for (const type of ["pointermove", "pointerdown"]) {
      view.addEventListener(type, (event) => this.pointAt(/** @type {Element} */ (event.target)));
    }
    view.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && this.pointAt(null));
    view.addEventListener("blur", () => this.pointAt(null));
    view.addEventListener("keydown", (event) => this.press(event));
    this.isEmpty = parts.length === 0;
    this.element = html("div", {}, this.isEmpty ? [] : [view, this.caption]);
  }

  /** @param {Bounds[]} parts @returns {Bounds} */
  static around(parts) {
    if (!parts.length) return { x: 0, y: 0, width: UNIT, height: UNIT };
    const margin = UNIT / 8;
    const least = (/** @type {(part: Bounds) => number} */ edge) =>
      parts.reduce((found, part) => Math.min(found, edge(part)), Infinity) - margin;
    const [x, y] = [least((part) => part.x), least((part) => part.y)];
    const [right, bottom] = [-least((part) => -part.x - part.width), -least((part) => -part.y - part.height)];
    return { x, y, width: right - x, height: bottom - y };
  }

  /** @returns {LegendEntry[]} */
  legend() {
    /** @type {Map<string, LegendEntry>} */
    const entries = new Map();
    const add = (/** @type {string | undefined} */ meaning, /** @type {Omit<LegendEntry, "meaning">} */ entry) =>
      meaning && !entries.has(meaning) && entries.set(meaning, { meaning, ...entry });
    for (const [symbol, meaning] of Object.entries(this.grid.legend)) {
      add(meaning, { look: "key-cell", colour: this.grid.colourOf(symbol), symbol });
    }
    for (const { name, paint, mark, moves } of this.scene.sprites) {
      add(name, { look: "key-cell", colour: colour(paint), symbol: mark });
      if (moves.length) add("route of the plan", { look: "key-line", colour: colour(paint, 0.6) });
    }
    for (const { kind, style, meaning, links = [] } of this.scene.shapes) {
      add(meaning, { look: `key-${kind}`, colour: colour(style.paint, style.strength) });
      if (meaning && style.flash) add(`${meaning}, just now`, { look: `key-${kind}`, colour: flashColour(style) });
      for (const link of links) {
        add(link.meaning, { look: link.dashed ? "key-dashes" : "key-line", colour: colour(link.paint) });
      }
    }
    if (this.timeline.isEverMistaken) {
      add("believed, but not so", { look: "key-imagined" });
      if (!this.isEmpty) add("so, but not believed", { look: "key-unseen" });
    }
    return [...entries.values()];
  }

  /** @param {Element | null} element */
  pointAt(element) {
    this.pointedAt?.element.removeAttribute("data-pointed");
    const handle = element?.closest(".handle");
    this.pointedAt = handle ? this.byElement.get(handle) : undefined;
    this.pointedAt?.element.setAttribute("data-pointed", "");
    const title = element?.closest("[data-title]")?.getAttribute("data-title");
    setText(this.caption, title ?? this.pointedAt?.shape.action ?? "");
    this.drawLinks();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.key.toLowerCase() !== "n" || event.ctrlKey || event.metaKey || !this.handles.length) return;
    const last = this.pointedAt ? this.handles.indexOf(this.pointedAt) : event.shiftKey ? 0 : -1;
    const handle = this.handles[(last + (event.shiftKey ? -1 : 1) + this.handles.length) % this.handles.length];
    this.pointAt(handle.element);
    if (!this.camera.sees(handle)) this.camera.look(handle, this.camera.zoom);
  }

  /** Joins the shape under the pointer, or else the next of the plan, to what its action works on. */
  drawLinks() {
    const from = this.pointedAt ?? this.next;
    this.links.replaceChildren();
    for (const { to, paint, dashed } of from?.shape.links ?? []) {
      const [x, y] = [to.x * UNIT, to.y * UNIT];
      this.links.append(
        svg("g", { class: dashed ? "dashed" : "", style: `--colour:${colour(paint)}` }, [
          svg("line", { x1: from?.x ?? x, y1: from?.y ?? y, x2: x, y2: y }),
          svg("circle", { cx: x, cy: y, r: UNIT / 5 }),
        ]),
      );
    }
  }

  /** @param {number} time @param {string} view "truth", "belief" or "both" */
  show(time, view) {
    const { timeline } = this;
    const deed = timeline.deedAt(time);
    const planned = new Set([...(deed ? [deed.name] : []), ...timeline.aheadAt(time)]);
    const values = view === "belief" ? timeline.belief : timeline.truth;
    const belief = view === "truth" ? timeline.truth : timeline.belief;
    const instant = { timeline, time, values, belief, deed, planned };
    this.grid.show(timeline.frame.picture);
    this.moving.forEach((shape) => shape.show(instant));
    this.sprites.forEach((sprite) => sprite.show(instant));
    this.camera.follow(this.sprites.find(({ sprite }) => sprite.isAgent)?.position ?? this.grid.position);
    const next = this.byAction.get([...planned].find((action) => this.byAction.has(action)));
    if (next !== this.next) {
      this.next = next;
      this.drawLinks();
    }
  }
}
