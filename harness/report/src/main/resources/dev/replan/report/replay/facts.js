// Lists the facts that hold, and those that the agent is wrong about.
/* global html, having, valueLabel */
/* exported FactList */

class FactList {
  static MOST_FACTS = 150;
  static MOST_BELIEFS = 12;

  /** @param {Timeline} timeline */
  constructor(timeline) {
    this.timeline = timeline;
    const signals = [...timeline.facts.keys()].filter((signal) => !timeline.facts[signal].omitted);
    this.told = signals;
    this.listed = signals.filter((signal) => !timeline.facts[signal].phrase);
    this.truths = html("ul", { class: "facts", "aria-label": "What is true" });
    this.beliefs = html("ul", { class: "facts beliefs", "aria-label": "What the agent is wrong about" });
    this.element = html("div", {}, [this.truths, this.beliefs]);
    this.shown = "";
  }

  /** @param {number} time */
  show(time) {
    const { facts, truth, belief, index, changedAt } = this.timeline;
    const fresh = new Set(this.listed.filter((signal) => this.timeline.isFresh(signal, time)));
    if (this.shown === `${index} ${fresh.size}`) return;
    this.shown = `${index} ${fresh.size}`;

    // What stopped holding a moment ago is still there, struck out.
    const holds = (/** @type {number} */ signal) => !facts[signal].flag || truth[signal] !== 0;
    const listed = this.listed.filter((signal) => holds(signal) || fresh.has(signal));
    if (listed.length > FactList.MOST_FACTS) {
      listed.sort((a, b) => Number(changedAt[b] > -Infinity) - Number(changedAt[a] > -Infinity));
    }
    FactList.fill(this.truths, listed, FactList.MOST_FACTS, (signal) =>
      html("li", { class: holds(signal) ? (fresh.has(signal) ? "fresh" : "") : "gone" }, [
        having(facts[signal], facts[signal].flag ? 1 : truth[signal]),
      ]),
    );

    const wrong = this.told.filter((signal) => belief[signal] !== truth[signal]);
    wrong.sort((a, b) => Math.max(-1, changedAt[b]) - Math.max(-1, changedAt[a]));
    FactList.fill(this.beliefs, wrong, FactList.MOST_BELIEFS, (signal) => {
      const [fact, value] = [facts[signal], truth[signal]];
      const plain = fact.flag ? "not so" : valueLabel(fact, value);
      const reality = fact.phrase?.wording[value ? "whenTrue" : "whenFalse"] ?? plain;
      return html("li", {}, [`believes ${having(fact, belief[signal])}, but it is ${reality}`]);
    });
  }

  /** @param {Element} list @param {number[]} signals @param {number} most @param {(signal: number) => Element} item */
  static fill(list, signals, most, item) {
    const rest = signals.length > most ? [html("li", {}, [`and ${signals.length - most} more`])] : [];
    list.replaceChildren(...signals.slice(0, most).map(item), ...rest);
  }
}
