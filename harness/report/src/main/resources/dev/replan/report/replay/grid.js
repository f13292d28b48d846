// Draws a simulation's picture, a grid of characters.
/* global svg, colour, UNIT */
/* exported GridView */

class GridView {
  static PAINTS = ["red", "green", "wine", "brown", "teal", "ink", "amber", "grey"];

  /** @param {Scene} scene @param {Frame[]} frames */
  constructor(scene, frames) {
    this.scene = scene;
    this.element = svg("g", { class: "grid" });
    /** @type {string[]} */
    this.picture = [];
    /** @type {Point | null} Where the agent was last seen. */
    this.position = null;
    let [columns, rows] = [0, 0];
    for (const picture of new Set(frames.map((frame) => frame.picture))) {
      rows = Math.max(rows, picture.length);
      columns = Math.max(columns, ...picture.map((row) => row.length));
    }
    /** @type {Bounds[]} */
    this.bounds = rows ? [{ x: -UNIT / 2, y: -UNIT / 2, width: columns * UNIT, height: rows * UNIT }] : [];
  }

  /** Returns what the characters other than wall and floor mean. @returns {Record<string, string>} */
  get legend() {
    return this.bounds.length ? { "@": "the agent", ...this.scene.legend } : {};
  }

  /** @param {string} symbol */
  colourOf(symbol) {
    const { legend, paints } = this.scene;
    const others = Object.keys(legend).filter((other) => !"#. @".includes(other));
    const turn = Math.max(0, others.indexOf(symbol)) % GridView.PAINTS.length;
    const floor = colour("grey", 0.16);
    /** @type {Record<string, string>} */
    const usual = { "#": colour("ink", 0.8), ".": floor, " ": floor, "@": colour("blue") };
    return paints[symbol] ? colour(paints[symbol]) : (usual[symbol] ?? colour(GridView.PAINTS[turn]));
  }

  /** @param {string} row @param {number} y */
  drawRow(row, y) {
    const cells = [...row].map((symbol, x) => {
      const plain = "#. ".includes(symbol);
      const attributes = {
        class: plain ? "ground" : symbol === "@" ? "self" : "thing",
        style: `--colour:${this.colourOf(symbol)}`,
        transform: `translate(${x * UNIT} ${y * UNIT})`,
        "data-title": this.legend[symbol] ?? "",
      };
      return svg("g", attributes, [
        svg("rect", { x: -UNIT / 2, y: -UNIT / 2, width: UNIT, height: UNIT }),
        ...(plain ? [] : [svg("circle", { r: 0.43 * UNIT }), svg("text", { "font-size": 0.55 * UNIT }, [symbol])]),
      ]);
    });
    return svg("g", {}, cells);
  }

  /** @param {string[]} picture */
  show(picture) {
    if (picture === this.picture) return;
    const rows = this.element.children;
    while (rows.length > picture.length) rows[rows.length - 1].remove();
    picture.forEach((row, y) => {
      if (y === rows.length) this.element.append(this.drawRow(row, y));
      else if (row !== this.picture[y]) rows[y].replaceWith(this.drawRow(row, y));
      if (row.includes("@")) this.position = { x: row.indexOf("@") * UNIT, y: y * UNIT };
    });
    this.picture = picture;
  }
}
