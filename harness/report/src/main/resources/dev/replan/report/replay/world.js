// Shows a world that is not a maze: its grid, if it has one, and its facts.
/* global html, svg, factLabel */
/* exported WorldStage */

class WorldStage {
  static FRESH_SECONDS = 0.6;
  static MOST_FACTS = 150;

  /** @param {Episode} episode */
  constructor(episode) {
    this.facts = episode.facts;
    this.legend = episode.legend;
    this.grid = svg("svg", { class: "grid", role: "img", "aria-label": "The world's grid" });
    this.list = html("ul", { class: "facts" });
    this.element = html("div", {}, [this.grid, this.list]);
    /** @type {string[] | null} */
    this.picture = null;
    this.listed = "";
  }

  /** Gives every kind of thing on the grid a class, and so a colour, of its own. */
  static look(/** @type {string} */ symbol, /** @type {Record<string, string>} */ legend) {
    const fixed = { "#": "wall", ".": "floor", " ": "floor", "@": "self" }[symbol];
    const others = Object.keys(legend).filter((other) => !"#. @".includes(other));
    return fixed ?? `thing thing-${Math.max(0, others.indexOf(symbol)) % 8}`;
  }

  /** @param {string[]} picture */
  drawGrid(picture) {
    const width = Math.max(0, ...picture.map((row) => row.length));
    this.grid.setAttribute("viewBox", `0 0 ${width * 20} ${picture.length * 20}`);
    this.grid.setAttribute("style", width ? `max-width:${width * 44}px` : "display:none");
    const cells = picture.flatMap((row, y) =>
      [...row].map((symbol, x) => {
        const look = WorldStage.look(symbol, this.legend);
        const plain = look === "wall" || look === "floor";
        return svg("g", { class: look, transform: `translate(${x * 20} ${y * 20})` }, [
          svg("title", {}, [this.legend[symbol] ?? look]),
          svg("rect", { width: 20, height: 20 }),
          ...(plain ? [] : [svg("circle", { cx: 10, cy: 10, r: 8.5 }), svg("text", { x: 10, y: 13.7 }, [symbol])]),
        ]);
      }),
    );
    this.grid.replaceChildren(...cells);
  }

  /** Lists what holds, and what stopped holding a moment ago. Facts that have changed come first. */
  listFacts(/** @type {Timeline} */ timeline, /** @type {number} */ time) {
    const shown = this.facts
      .map((fact, i) => ({
        words: fact.flag ? fact.name : `${fact.name} = ${factLabel(fact, timeline.values[i])}`,
        holds: !fact.flag || timeline.values[i] !== 0,
        fresh: time - timeline.changedAt[i] < WorldStage.FRESH_SECONDS,
        moved: timeline.changedAt[i] > -Infinity,
      }))
      .filter(({ holds, fresh }) => holds || fresh);
    if (shown.length > WorldStage.MOST_FACTS) {
      shown.sort((a, b) => Number(b.moved) - Number(a.moved));
      const rest = shown.splice(WorldStage.MOST_FACTS).length;
      shown.push({ words: `and ${rest} more`, holds: true, fresh: false, moved: false });
    }
    const listed = JSON.stringify(shown);
    if (listed !== this.listed) {
      this.listed = listed;
      this.list.replaceChildren(
        ...shown.map(({ words, holds, fresh }) =>
          html("li", { class: holds ? (fresh ? "fresh" : "") : "gone" }, [words]),
        ),
      );
    }
  }

  /** @param {Timeline} timeline @param {number} time */
  show(timeline, time) {
    if (timeline.mind.picture !== this.picture) {
      this.picture = timeline.mind.picture;
      this.drawGrid(this.picture);
    }
    this.listFacts(timeline, time);
  }
}
