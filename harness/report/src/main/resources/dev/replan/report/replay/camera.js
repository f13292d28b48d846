// Zooms and pans a scene, by mouse, touch and keys.
/* exported Camera */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Bounds
 */

class Camera {
  static STEP = 1.5;

  /** @param {SVGSVGElement} view @param {Bounds} bounds of all that the view holds @param {number} mostZoom */
  constructor(view, bounds, mostZoom) {
    this.view = view;
    this.bounds = bounds;
    this.mostZoom = mostZoom;
    this.zoom = 1;
    this.centre = { x: 0, y: 0 };
    /** @type {Camera[]} Those that move together, this one among them. */
    this.team = [this];
    /** @type {Point | null} Where the agent is. */
    this.subject = null;
    this.look(this.centre, 1);
    this.listenToPointer();
    view.addEventListener("keydown", (event) => this.press(event));
  }

  /** @param {Point} centre @param {number} zoom */
  look(centre, zoom) {
    const { x, y, width, height } = this.bounds;
    const clamp = (/** @type {number[]} */ ...[least, value, most]) => Math.max(least, Math.min(most, value));
    this.zoom = zoom < 1.001 ? 1 : Math.min(zoom, this.mostZoom);
    const [w, h] = [width / this.zoom, height / this.zoom];
    this.centre = {
      x: clamp(x + w / 2, centre.x, x + width - w / 2),
      y: clamp(y + h / 2, centre.y, y + height - h / 2),
    };
    this.view.setAttribute("viewBox", `${this.centre.x - w / 2} ${this.centre.y - h / 2} ${w} ${h}`);
    this.view.classList.toggle("zoomed", this.zoom > 1);
  }

  /** Zooms every view of the team around a point, which stays where it is. @param {Point} at @param {number} by */
  zoomAround(at, by) {
    const zoom = Math.max(1, Math.min(this.mostZoom, this.zoom * by));
    const share = this.zoom / zoom;
    const centre = { x: at.x + (this.centre.x - at.x) * share, y: at.y + (this.centre.y - at.y) * share };
    this.team.forEach((camera) => camera.look(centre, zoom));
  }

  /** Zooms each view of the team, and toward its agent if that is in sight. @param {number} by */
  zoomBy(by) {
    const zoom = this.zoom * by;
    for (const camera of this.team) {
      camera.look(camera.subject && camera.sees(camera.subject) ? camera.subject : camera.centre, zoom);
    }
  }

  /** @param {number} dx @param {number} dy */
  pan(dx, dy) {
    this.team.forEach((camera) => camera.look({ x: camera.centre.x + dx, y: camera.centre.y + dy }, camera.zoom));
  }

  /** @param {Point} point */
  sees({ x, y }) {
    const { width, height } = this.bounds;
    return Math.max(Math.abs(x - this.centre.x) / width, Math.abs(y - this.centre.y) / height) <= 0.5 / this.zoom;
  }

  /** Keeps the agent in sight, unless the reader has looked away from it. @param {Point | null} subject */
  follow(subject) {
    if (subject && this.subject && this.sees(this.subject) && !this.sees(subject)) this.look(subject, this.zoom);
    this.subject = subject;
  }

  /** @param {MouseEvent} event @returns {Point} */
  pointOf(event) {
    return new DOMPoint(event.clientX, event.clientY).matrixTransform(this.view.getScreenCTM()?.inverse());
  }

  listenToPointer() {
    const { view } = this;
    /** @type {Point | null} The point of the scene that a drag holds. */
    let held = null;
    view.addEventListener("pointerdown", (event) => (held = event.isPrimary ? this.pointOf(event) : null));
    view.addEventListener("pointerup", () => (held = null));
    view.addEventListener("pointermove", (event) => {
      if (!held || event.buttons !== 1 || this.zoom === 1) return;
      view.setPointerCapture(event.pointerId);
      const at = this.pointOf(event);
      this.pan(held.x - at.x, held.y - at.y);
    });
    view.addEventListener("dblclick", (event) => this.zoomAround(this.pointOf(event), Camera.STEP ** 2));
    const turn = (/** @type {WheelEvent} */ event) => {
      // Over a scene that is not zoomed, the wheel scrolls the page for as long as that can move.
      const scrolls = this.zoom === 1 && !event.ctrlKey && (event.deltaY >= 0 || window.scrollY > 0);
      if (scrolls) return;
      event.preventDefault();
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : 40 * event.deltaY;
      this.zoomAround(this.pointOf(event), Math.exp(-Math.max(-200, Math.min(200, pixels)) / 300));
    };
    view.addEventListener("wheel", turn, { passive: false });
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    const by = { "+": Camera.STEP, "=": Camera.STEP, "-": 1 / Camera.STEP }[event.key];
    const stride = this.bounds.width / this.zoom / 5;
    if (by) this.zoomBy(by);
    else if (way && this.zoom > 1 && !event.shiftKey) this.pan(way[0] * stride, way[1] * stride);
    else return;
    event.preventDefault();
  }
}
