// The whole episode at a glance: a lane each for activity, plan and goal, and for facts that change.
/* global html, svg, setText, valueLabel */
/* exported Lanes */

/**
 * @typedef {{time: number, kind: string, label: string}} Turn A lane's look from a time on.
 * @typedef {Turn & {end: number}} Span
 * @typedef {{time: number, value: number}} Level
 * @typedef {{name: string, bar: HTMLElement, signal?: number}} Lane
 */

class Lanes {
  static MOST_FACTS = 24;
  /** A lane is drawn to within one of this many columns, since more would only slow the page. */
  static COLUMNS = 1000;

  /** @param {Timeline} timeline @param {number} length of the longest track @param {(time: number) => void} seek */
  constructor(timeline, length, seek) {
    this.timeline = timeline;
    this.length = length || 1;
    this.cursor = html("div", { class: "cursor" });
    const lanes = [...this.ofAgent(), ...this.ofFacts()];
    const bars = html("div", { class: "bars" }, [...lanes.map(({ bar }) => bar), this.cursor]);
    bars.addEventListener("click", (event) => {
      const { left, width } = bars.getBoundingClientRect();
      seek(((event.clientX - left) / width) * this.length);
    });
    /** @type {{signal: number, text: Element}[]} */
    this.readings = [];
    const names = lanes.map(({ name, signal }) => {
      if (signal === undefined) return html("div", { title: name }, [name]);
      const text = html("b");
      this.readings.push({ signal, text });
      return html("div", { title: name, class: "tall" }, [name, text]);
    });
    this.element = html("div", { class: "lanes" }, [html("div", { class: "names" }, names), bars]);
  }

  /** @returns {Lane[]} */
  ofAgent() {
    const { frames, minds, end } = this.timeline;
    const spans = (/** @type {(mind: Mind, frame: Frame) => string[]} */ look) =>
      this.spans(
        minds.map((mind, i) => {
          const [kind, label] = look(mind, frames[i]);
          return { time: frames[i].time, kind, label };
        }),
      );
    const deeds = [...new Set(minds.flatMap(({ deed }) => deed ?? []))].map(({ name, start, ready, failed }) => ({
      time: start,
      end: Math.min(ready, end),
      kind: failed ? "fail" : "act",
      label: name,
    }));
    const thoughts = spans(({ thinking }) => (thinking ? ["think", "thinking"] : ["", ""]));
    const held = spans(({ plan }, { step }) => (step < plan.length ? ["hold", plan[step]] : ["", ""]));
    const drops = frames
      .filter(({ kind }) => kind === "PLAN_DROPPED")
      .map(({ time, opening }) => ({ time, end: time, kind: "drop", label: opening }));
    const goals = spans(({ goal }) => [goal && "value", goal]);
    return [
      this.lane("activity", [...deeds, ...thoughts]),
      ...(held.length + drops.length ? [this.lane("plan", [...held, ...drops])] : []),
      ...(goals.length ? [this.lane("goal", goals)] : []),
    ];
  }

  /** Shows the facts that change most often, counters first. @returns {Lane[]} */
  ofFacts() {
    const { facts, frames } = this.timeline;
    const counts = new Int32Array(facts.length);
    for (const { changes, mistaken } of frames.slice(1)) {
      [changes, mistaken].forEach((list) => this.timeline.eachChange(list, (signal) => counts[signal]++));
    }
    const isCounter = (/** @type {number} */ signal) => !facts[signal].flag && !facts[signal].labels.length;
    const busiest = [...facts.keys()]
      .filter((signal) => counts[signal] && !facts[signal].omitted && !facts[signal].phrase)
      .sort((a, b) => counts[b] - counts[a])
      .slice(0, Lanes.MOST_FACTS)
      .sort((a, b) => Number(isCounter(b)) - Number(isCounter(a)) || a - b);
    return [...this.histories(busiest)].map(([signal, { truth, belief }]) => {
      const fact = facts[signal];
      if (isCounter(signal)) return { name: fact.name, bar: this.curves(truth, belief), signal };
      const turns = truth.map(({ time, value }) => ({
        time,
        kind: fact.flag ? (value ? "true" : "") : "value",
        label: valueLabel(fact, value),
      }));
      const doubts = belief.map(({ time, value }, i) =>
        value === truth[i].value
          ? { time, kind: "", label: "" }
          : { time, kind: "wrong", label: `believes ${valueLabel(fact, value)}` },
      );
      return this.lane(fact.name, [...this.spans(turns), ...this.spans(doubts)]);
    });
  }

  /** Returns each signal's true and believed levels, at the same times. @param {number[]} signals */
  histories(signals) {
    const start = () => [{ time: 0, value: 0 }];
    const histories = new Map(signals.map((signal) => [signal, { truth: start(), belief: start() }]));
    for (const { time, changes, mistaken, learnt } of signals.length ? this.timeline.frames : []) {
      for (const list of [changes, mistaken, learnt]) {
        this.timeline.eachChange(list, (signal, level) => {
          const history = histories.get(signal);
          if (!history) return;
          // A quantity without a value is drawn at 0.
          const value = Number.isFinite(level) ? level : 0;
          const last = history.truth[history.truth.length - 1];
          if (last.time === time) [history.truth, history.belief].forEach((levels) => levels.pop());
          history.truth.push({ time, value: list === changes ? value : last.value });
          history.belief.push({ time, value });
        });
      }
    }
    return histories;
  }

  /** @param {Level[]} truth @param {Level[]} belief */
  curves(truth, belief) {
    const all = [...truth, ...belief];
    const least = all.reduce((found, { value }) => Math.min(found, value), 0);
    const most = all.reduce((found, { value }) => Math.max(found, value), least + 1);
    const path = (/** @type {Level[]} */ levels, /** @type {string} */ kind) => {
      const height = (/** @type {number} */ value) => (96 - (92 * (value - least)) / (most - least)).toFixed(1);
      /** @type {Map<number, number[]>} The least, the most and the last value in each column. */
      const columns = new Map();
      for (const { time, value } of levels) {
        const [low, high] = columns.get(this.column(time)) ?? [value, value];
        columns.set(this.column(time), [Math.min(low, value), Math.max(high, value), value]);
      }
      const steps = [...columns].map(([x, values]) => `H${x}${values.map((value) => `V${height(value)}`).join("")}`);
      const d = `M0 ${height(levels[0].value)}${steps.join("")}H${this.column(this.timeline.end)}`;
      return svg("path", { class: kind, d });
    };
    const differs = belief.some(({ value }, i) => value !== truth[i].value);
    const chart = svg("svg", { viewBox: `0 0 ${Lanes.COLUMNS} 100`, preserveAspectRatio: "none" }, [
      ...(differs ? [path(belief, "curve believed")] : []),
      path(truth, "curve"),
    ]);
    return html("div", { class: "lane tall" }, [chart, html("small", {}, [`${least} to ${most}`])]);
  }

  /** Joins turns that look alike, and leaves out the blank ones. @param {Turn[]} turns @returns {Span[]} */
  spans(turns) {
    const changes = turns.filter(
      (turn, i) => i === 0 || turn.kind !== turns[i - 1].kind || turn.label !== turns[i - 1].label,
    );
    return changes
      .map((turn, i) => ({ ...turn, end: changes[i + 1]?.time ?? this.timeline.end }))
      .filter(({ kind, time, end }) => kind && end > time);
  }

  /** @param {string} name @param {Span[]} spans @returns {Lane} */
  lane(name, spans) {
    // Of those of a kind that start in one column, the last reaches furthest.
    const shown = new Map(spans.map((span) => [span.kind + this.column(span.time), span]));
    const boxes = [...shown.values()].map(({ time, end, kind, label }) => {
      const style = `left:${this.percent(time)};width:${this.percent(end - time)}`;
      const fits = kind === "value" && (end - time) / this.length > 0.012 * (label.length + 1);
      return html("span", { class: kind, style, title: label }, fits ? [label] : []);
    });
    return { name, bar: html("div", { class: "lane" }, boxes) };
  }

  /** @param {number} time */
  column(time) {
    return Math.round((Lanes.COLUMNS * time) / this.length);
  }

  /** @param {number} seconds */
  percent(seconds) {
    return `${((100 * seconds) / this.length).toFixed(3)}%`;
  }

  /** @param {number} time */
  show(time) {
    this.cursor.style.left = this.percent(time);
    const { facts, truth } = this.timeline;
    this.readings.forEach(({ signal, text }) => setText(text, valueLabel(facts[signal], truth[signal])));
  }
}
