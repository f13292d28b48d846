// Answers the reader's own question: two agents, and every agent's rate, on the chosen episodes.
/* exported answerQuestion */
/* global html, svg, verdictOn, tableButton, figureButton */

const answerQuestion = (() => {
  /** @type {RowScore} */
  const SUCCESS = { value: (row) => Number(row.success), most: () => 1, step: 1, direction: 1 };
  /** @type {RowScore} */
  const TIME = { value: (row) => row.time, most: (row) => row.timeout, step: 0, direction: -1 };
  const Z_95 = 1.959963984540054;

  /** As in Numbers.java, a half goes away from 0, and 0 has no sign. @type {(v: number, d: number) => string} */
  const fixed = (value, decimals) => (value * (1 + 1e-13)).toFixed(decimals).replace(/^-(?=[0.]+$)/, "");
  /** @param {number} number @param {string} noun */
  const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
  /** @param {number} p */
  const pValue = (p) => (p < 0.001 ? "<0.001" : fixed(p, 3));

  /** @param {string} name @param {string} caption @param {string[]} headings @param {string[][]} rows */
  function table(name, caption, headings, rows) {
    /** @param {string} tag @param {string[]} cells */
    const line = (tag, cells) =>
      html("tr", {}, cells.map((text, i) => html(tag, i === 0 ? { class: "words" } : {}, [text])));
    const body = html("tbody", {}, rows.map((row) => line("td", row)));
    return html("figure", { "data-table": name }, [
      html("figcaption", {}, [caption]),
      html("div", { class: "scroll" }, [html("table", {}, [html("thead", {}, [line("th", headings)]), body])]),
      tableButton(name, [headings, ...rows]),
    ]);
  }

  /** Returns a row with Wilson's interval, as Rate.java gives it. @param {string} name @param {ChosenRow[]} rows */
  function rateRow(name, rows) {
    const total = (/** @type {(row: ChosenRow) => number | boolean} */ of) =>
      rows.reduce((sum, row) => sum + Number(of(row)), 0);
    const rate = total((row) => row.success) / rows.length;
    const pull = (Z_95 ** 2 * total((row) => row.copies)) / rows.length ** 2;
    const centre = (rate + pull / 2) / (1 + pull);
    const half = Math.sqrt(pull * (rate * (1 - rate) + pull / 4)) / (1 + pull);
    const counts = [rows.length, total((row) => row.error), total((row) => row.unsettled)];
    return [name, ...[rate, centre - half, centre + half].map((value) => fixed(value, 3)), ...counts.map(String)];
  }

  /** @param {string} label @param {PairVerdict} verdict @param {number} decimals @param {string[]} names */
  function verdictRow(label, { difference, interval, maps, p, winner }, decimals, names) {
    const ends = interval?.map((end) => fixed(end, decimals)) ?? ["", ""];
    const finding = [p === undefined ? "" : pValue(p), winner === undefined ? "" : names[winner]];
    return [label, fixed(difference, decimals), ...ends, String(maps.length), ...finding];
  }

  /** @param {PairVerdict} verdict @param {string} first @param {string} second @param {string[]} names */
  function sentence({ difference, interval, maps, pairs, unsettled, unpaired, winner }, first, second, names) {
    const points = (/** @type {number} */ share) => fixed(100 * share, 1);
    const finding = winner === undefined ? "The two cannot be told apart." : `Here ${names[winner]} is the better.`;
    return [
      `In success, ${first} minus ${second} is ${points(difference)} points`,
      `over ${count(pairs, "pair")} on ${count(maps.length, "map")}` + (interval ? "," : "."),
      interval
        ? `with a 95% interval of ${interval.map(points).join(" to ")}. ${finding}`
        : "An interval and a winner take 5 maps.",
      unsettled > 0 ? `${count(unsettled, "unsettled episode")} may have ended either way.` : "",
      unpaired > 0 ? `Left out: ${count(unpaired, "episode")} without a partner.` : "",
    ].join(" ");
  }

  /** Draws each map's difference above their mean and interval. @param {PairVerdict} verdict @param {string} pair */
  function strip({ difference, interval = [], maps }, pair) {
    const values = maps.map((map) => map.difference);
    const reach = Math.ceil(10 * [...values, ...interval].reduce((most, v) => Math.max(most, Math.abs(v)), 0.1)) / 10;
    const x = (/** @type {number} */ value) => (210 + (140 * value) / reach).toFixed(1);
    /** @param {string | number} at @param {number} y @param {string} words */
    const text = (at, y, words, anchor = "middle") => svg("text", { x: at, y, "text-anchor": anchor }, [words]);
    const size = { width: 380, height: 124, viewBox: "0 0 380 124" };
    const font = { "font-family": "Arial,sans-serif", "font-size": 11 };
    const drawing = svg("svg", { ...size, ...font }, [
      ...[-reach, -reach / 2, 0, reach / 2, reach].flatMap((at) => [
        svg("path", { d: `M${x(at)},4V84`, stroke: at === 0 ? "#8b939d" : "#e4e6e9" }),
        text(x(at), 98, fixed(at, 2)),
      ]),
      text(62, 32, "Each map", "end"),
      text(62, 72, "Mean", "end"),
      text(210, 116, "Difference in success rate"),
      ...values.map((value, i) =>
        svg("circle", { cx: x(value), cy: 12 + ((i * 13) % 33), r: 3, fill: "none", stroke: "#0072b2" }),
      ),
      ...(interval.length > 0
        ? [svg("path", { d: `M${x(interval[0])},63v10m0,-5H${x(interval[1])}m0,-5v10`, stroke: "#14181d" })]
        : []),
      svg("circle", { cx: x(difference), cy: 68, r: 4, fill: "#14181d" }),
    ]);
    return html("figure", { "data-figure": "chosen-pair", "data-width": size.width, "data-height": size.height }, [
      html("figcaption", {}, [`Success rate of ${pair}, map by map.`]),
      html("div", { class: "panels scroll", style: `--width:${size.width}px` }, [drawing]),
      figureButton("chosen-pair"),
    ]);
  }

  /** @param {PageEpisodes} episodes @param {ChosenRow[][]} chosen @param {number} first @param {number} second */
  function pair(episodes, chosen, first, second) {
    const { names } = episodes;
    if (first === second) return [html("p", { class: "note" }, ["Choose two different agents."])];
    const on = (/** @type {RowScore} */ score) => verdictOn(chosen, first, second, score, episodes.weights(chosen));
    const success = on(SUCCESS);
    if (!success) {
      const cause = "No pair of their episodes here has the same class, map, condition, time-out and rules.";
      return [html("p", { class: "note" }, [`${names[first]} and ${names[second]} cannot be compared. ${cause}`])];
    }
    const time = episodes.hasTimes ? on(TIME) : undefined;
    const rows = [verdictRow("Success rate", success, 3, names)];
    if (time) rows.push(verdictRow("Time (s)", time, 1, names));
    const minus = `${names[first]} minus ${names[second]}`;
    const caption = `Paired difference, ${minus}. Its 95% interval and p are adjusted for all pairs of agents.`;
    const losses = time ? " A loss counts at the time-out." : "";
    return [
      html("p", { class: "finding" }, [sentence(success, names[first], names[second], names)]),
      table("chosen-pair", caption + losses, ["Score", "Difference", "Low", "High", "Maps", "p", "Winner"], rows),
      strip(success, minus),
    ];
  }

  /**
   * @param {PageEpisodes} episodes @param {number[]} positions of the filters
   * @param {number[]} agents the two to compare, or none if the run has only one
   */
  return (episodes, positions, agents) => {
    const chosen = episodes.choose(positions);
    const rates = chosen
      .flatMap((rows, agent) => (rows.length > 0 ? [rateRow(episodes.names[agent], rows)] : []))
      .sort((a, b) => Number(b[1]) - Number(a[1]));
    if (rates.length === 0) return [html("p", { class: "note" }, ["No episode is selected."])];
    const headings = ["Agent", "Success", "Low", "High", "Episodes", "Errors", "Unsettled"];
    return [
      html("div", {}, agents.length > 0 ? pair(episodes, chosen, agents[0], agents[1]) : []),
      table("chosen-rates", "Success rate on the chosen episodes, with its 95% Wilson interval.", headings, rates),
    ];
  };
})();
