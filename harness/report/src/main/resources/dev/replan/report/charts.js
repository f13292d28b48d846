// Turns the report's panels (Panel.java, as JSON) into ECharts options.
/* exported chartOptions */

/**
 * @typedef {{label: string, min: number, max: number, logarithmic: boolean}} Scale
 * @typedef {{label: string, names: string[]}} Categories
 * @typedef {{label: string, colour: string, mark: string}} Key
 * @typedef {{column: number, row: number, lines: string[], colour: string, ink: string,
 *   detail: string}} Tile
 * @typedef {{name: string, colour: string, value: number, low: number, high: number}} Dot
 */

/** @type {Record<string, (panel: any) => object>} */
const chartOptions = (() => {
  const INK = "#14181d";
  const RULE = "#e4e6e9";
  const label = { color: INK, fontFamily: getComputedStyle(document.body).fontFamily };
  const frame = {
    animation: false,
    aria: { enabled: true },
    textStyle: label,
    grid: { left: 30, right: 18, top: 8, bottom: 24, containLabel: true },
  };

  /**
   * ECharts would read a string as HTML, and names are users' text.
   * @param {"item" | "axis"} trigger
   * @param {(point: any) => string} words
   */
  function tooltip(trigger, words) {
    const formatter = (/** @type {unknown} */ point) => {
      const box = document.createElement("div");
      box.className = "tooltip";
      box.textContent = words(point);
      return box;
    };
    return { trigger, formatter, confine: true, textStyle: { color: INK, fontSize: 13 } };
  }

  /** @param {string} name @param {number} nameGap */
  function axis(name, nameGap) {
    return { name, nameGap, nameLocation: "middle", nameTextStyle: { color: INK } };
  }

  /** @param {Scale} scale @param {number} gap @param {boolean} ruled */
  function numbers(scale, gap, ruled) {
    return {
      ...axis(scale.label, gap),
      type: scale.logarithmic ? "log" : "value",
      min: scale.min,
      max: scale.max,
      // An end such as 160 would crowd the round number before it.
      axisLabel: { ...label, hideOverlap: true, showMaxLabel: scale.max === Number(scale.max.toPrecision(1)) },
      axisLine: { show: true, lineStyle: { color: "#8b939d" } },
      splitLine: { show: ruled, lineStyle: { color: RULE } },
    };
  }

  /** @param {Categories} categories @param {number} gap */
  function names(categories, gap) {
    return {
      ...axis(categories.label, gap),
      type: "category",
      data: categories.names,
      axisLabel: { ...label, interval: 0, width: 130, overflow: "truncate" },
      axisLine: { show: false },
      axisTick: { show: false },
    };
  }

  /** @param {Scale} scale @param {string[]} labels */
  function rows(scale, labels) {
    return {
      ...frame,
      grid: { ...frame.grid, left: 12 },
      xAxis: numbers(scale, 26, true),
      yAxis: { ...names({ label: "", names: labels }, 0), inverse: true },
    };
  }

  /** @param {{x: Categories, y: Categories, tiles: Tile[]}} panel */
  function tiles({ x, y, tiles }) {
    const data = tiles.map((tile) => ({
      value: [tile.column, tile.row, 0],
      itemStyle: { color: tile.colour, borderColor: "white", borderWidth: 2 },
      label: {
        show: true,
        color: tile.ink,
        fontSize: 11,
        lineHeight: 15,
        formatter: () => tile.lines.join("\n"),
      },
    }));
    return {
      ...frame,
      xAxis: names(x, 26),
      yAxis: names(y, 38),
      // A heat map insists on a colour scale, although every tile brings its own colour.
      visualMap: { show: false },
      tooltip: tooltip("item", (point) => tiles[point.dataIndex].detail),
      series: [{ type: "heatmap", data }],
    };
  }

  /**
   * @param {{x: Scale, y: Scale, stepped: boolean,
   *   curves: {key: Key, x: number[], y: number[]}[]}} panel
   */
  function curves({ x, y, stepped, curves }) {
    const words = (/** @type {{seriesName: string, value: number[]}[]} */ points) =>
      [`${x.label}: ${points[0].value[0]}`]
        .concat(points.map((point) => `${point.seriesName}: ${point.value[1].toFixed(2)}`))
        .join("\n");
    return {
      ...frame,
      xAxis: numbers(x, 26, false),
      yAxis: numbers(y, 38, true),
      tooltip: tooltip("axis", words),
      series: curves.map((curve) => ({
        type: "line",
        name: curve.key.label,
        color: curve.key.colour,
        step: stepped && "end",
        showSymbol: false,
        // Without it, this version of ECharts logs a warning for the dot under the pointer.
        zlevel: 0,
        lineStyle: { width: 2, type: curve.key.mark === "DASHES" ? [6, 3] : "solid" },
        data: curve.x.map((time, i) => [time, curve.y[i]]),
      })),
    };
  }

  /**
   * @param {{x: Categories, y: Scale, joined: boolean, trends: {key: Key,
   *   whiskers: {x: number, value: number, low: number, high: number}[]}[]}} panel
   */
  function trends({ x, y, joined, trends }) {
    const words = (/** @type {{seriesIndex: number, dataIndex: number}} */ point) => {
      const { key, whiskers } = trends[point.seriesIndex];
      const { x: step, value, low, high } = whiskers[point.dataIndex];
      const place = `${key.label} at ${x.names[Math.abs(Math.round(step))]}`;
      return `${place}: ${value.toFixed(3)} [${low.toFixed(3)}, ${high.toFixed(3)}]`;
    };
    // Series stand between the names' places, which takes a second, hidden axis of numbers.
    const line = { type: "line", xAxisIndex: 1 };
    const values = trends.map(({ key, whiskers }) => ({
      ...line,
      color: key.colour,
      symbol: "circle",
      symbolSize: 7,
      lineStyle: { width: joined ? 2 : 0, type: key.mark === "DASHES" ? [6, 3] : "solid" },
      data: whiskers.map((at) => [at.x, at.value]),
    }));
    const intervals = trends.map(({ key, whiskers }) => ({
      ...line,
      color: key.colour,
      silent: true,
      showSymbol: false,
      lineStyle: { width: 1 },
      data: whiskers.flatMap((at) => [[at.x, at.low], [at.x, at.high], [at.x, "-"]]),
    }));
    return {
      ...frame,
      xAxis: [names(x, 26), { type: "value", show: false, min: -0.5, max: x.names.length - 0.5 }],
      yAxis: { ...numbers(y, 38, true), axisLine: { show: false }, axisTick: { show: false } },
      tooltip: tooltip("item", words),
      series: [...values, ...intervals],
    };
  }

  /** @param {{x: Scale, dots: Dot[]}} panel */
  function dots({ x, dots }) {
    const words = (/** @type {{seriesIndex: number}} */ point) => {
      const { name, value, low, high } = dots[point.seriesIndex];
      return `${name}: ${value.toFixed(3)} [${low.toFixed(3)}, ${high.toFixed(3)}]`;
    };
    const cap = { symbol: "rect", symbolSize: [1.5, 10] };
    return {
      ...rows(x, dots.map((dot) => dot.name)),
      tooltip: tooltip("item", words),
      series: dots.map((dot, row) => ({
        type: "line",
        color: dot.colour,
        showAllSymbol: true,
        data: [
          { value: [dot.low, row], ...cap },
          { value: [dot.value, row], symbol: "circle", symbolSize: 7 },
          { value: [dot.high, row], ...cap },
        ],
      })),
    };
  }

  /** @param {{x: Scale, names: string[], layers: {key: Key, values: number[]}[]}} panel */
  function bars({ x, names, layers }) {
    return {
      ...rows(x, names),
      tooltip: tooltip("item", (bar) => `${bar.name}\n${bar.seriesName}: ${bar.value.toFixed(3)}`),
      series: layers.map(({ key, values }) => ({
        type: "bar",
        stack: "all",
        name: key.label,
        color: key.colour,
        data: values,
      })),
    };
  }

  return { Tiles: tiles, Curves: curves, Trends: trends, Dots: dots, Bars: bars };
})();
