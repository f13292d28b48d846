// The whole episode at a glance: a lane each for activity, plan and goal, and for facts that change.
/* global html, factLabel */
/* exported Lanes */

/** @typedef {{time: number, kind: string, label: string}} Turn A lane's look from a time on. */

class Lanes {
  static MOST_FACTS = 24;
  static MOST_SPANS = 4000;

  /**
   * @param {Episode} episode @param {Timeline} timeline @param {number} length of the longest track
   * @param {(time: number) => void} seek
   */
  constructor(episode, timeline, length, seek) {
    this.timeline = timeline;
    this.length = length || 1;
    this.cursor = html("div", { class: "cursor" });
    const lanes = [...this.ofAgent(), ...(episode.maze ? [] : this.ofFacts(episode.facts))];
    const bars = html("div", { class: "bars" }, [...lanes.map(({ bar }) => bar), this.cursor]);
    bars.addEventListener("click", (event) => {
      const { left, width } = bars.getBoundingClientRect();
      seek(((event.clientX - left) / width) * this.length);
    });
    const names = lanes.map(({ name }) => html("div", { title: name }, [name]));
    this.element = html("div", { class: "lanes" }, [html("div", { class: "names" }, names), bars]);
  }

  ofAgent() {
    const { frames, minds } = this.timeline;
    const turns = (/** @type {(mind: Mind) => string[]} */ look) =>
      minds.map((mind, i) => {
        const [kind, label] = look(mind);
        return { time: frames[i].time, kind, label };
      });
    const activity = turns(({ thinking, doing }) =>
      thinking ? ["think", "thinking"] : doing ? [doing.failed ? "fail" : "act", doing.name] : ["", ""],
    );
    const plan = this.lane(
      "plan",
      turns(({ plan, step }) => (step < plan.length ? ["hold", plan.join(", ")] : ["", ""])),
    );
    for (const { time, line } of frames.filter(({ kind }) => kind === "PLAN_DROPPED")) {
      plan.bar.append(html("i", { style: `left:${this.percent(time)}`, title: line }));
    }
    const goal = turns(({ goal }) => [goal && "value", goal]);
    return [
      this.lane("activity", activity),
      ...(minds.some((mind) => mind.plan.length) ? [plan] : []),
      ...(minds.some((mind) => mind.goal) ? [this.lane("goal", goal)] : []),
    ];
  }

  /** Shows the facts that change most often. @param {Fact[]} facts */
  ofFacts(facts) {
    const histories = facts.map((fact) => ({ fact, values: [{ time: 0, value: 0 }] }));
    this.timeline.frames.forEach(({ time, changes }, index) => {
      for (const { fact, value } of changes) {
        if (index === 0) histories[fact].values.pop();
        histories[fact].values.push({ time, value });
      }
    });
    const changing = histories.filter(({ values }) => values.length > 1);
    const busiest = new Set(
      [...changing].sort((a, b) => b.values.length - a.values.length).slice(0, Lanes.MOST_FACTS),
    );
    return changing
      .filter((history) => busiest.has(history))
      .map(({ fact, values }) =>
        this.lane(
          fact.name,
          values.map(({ time, value }) => ({
            time,
            kind: fact.flag ? (value ? "true" : "") : "value",
            label: factLabel(fact, value),
          })),
        ),
      );
  }

  /** @param {string} name @param {Turn[]} turns */
  lane(name, turns) {
    const changes = turns.filter(
      (turn, i) => i === 0 || turn.kind !== turns[i - 1].kind || turn.label !== turns[i - 1].label,
    );
    const spans = changes
      .map((turn, i) => ({ ...turn, seconds: (changes[i + 1]?.time ?? this.timeline.end) - turn.time }))
      // In a game, an order to the body takes no time, and shows as a tick.
      .filter(({ kind, seconds }) => kind && (seconds > 0 || kind === "act" || kind === "fail"));
    // More spans than pixels would only slow the page, so an even sample stands for them.
    const every = Math.ceil(spans.length / Lanes.MOST_SPANS);
    const shown = spans.filter((_, i) => i % every === 0);
    const boxes = shown.map(({ time, seconds, kind, label }) => {
      const style = `left:${this.percent(time)};width:${this.percent(seconds)}`;
      const fits = kind === "value" && seconds / this.length > 0.014 * (label.length + 1);
      return html("span", { class: kind, style, title: label }, fits ? [label] : []);
    });
    return { name, bar: html("div", { class: "lane" }, boxes) };
  }

  /** @param {number} seconds */
  percent(seconds) {
    return `${((100 * seconds) / this.length).toFixed(3)}%`;
  }

  /** @param {number} time */
  show(time) {
    this.cursor.style.left = this.percent(time);
  }
}
