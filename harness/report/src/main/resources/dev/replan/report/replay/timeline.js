// Works out what an agent and its world are like after each event. It draws nothing.
/* exported Timeline */

/**
 * An event as Tape.java writes it: the microseconds since the one before, its kind, its text, the
 * opening of its line, the plan's steps that are done, the microseconds for which the agent stays
 * busy, its actions, the three lists of Moment.java, and the picture if that has changed.
 * A word is a string the first time that it comes, and after that its number among those.
 * A row of the picture that has not changed is 0.
 * @typedef {string | number} Word
 * @typedef {[number, Word, Word, Word, number, number, Word[], number[], number[], number[], (string | 0)[]?]} TapeRow
 */

/**
 * @typedef {{time: number, kind: string, text: string, opening: string, step: number, busy: number,
 *   actions: string[], changes: number[], mistaken: number[], learnt: number[], picture: string[]}} Frame
 * @typedef {{name: string, rule: string, start: number, effect: number, ready: number, failed: boolean,
 *   plan: string[], step: number}} Deed An action, with the plan and its steps done when that began.
 * @typedef {object} Mind What the agent is about after a frame.
 * @property {Deed | null} deed its latest action, with the times at which that will take effect and end
 * @property {boolean} settled whether that action has taken effect or failed
 * @property {boolean} thinking
 * @property {string} answer how its last thinking ended
 * @property {string} goal
 * @property {string[]} plan
 * @property {string} effort what it does for a step that is no action of the world
 * @property {Frame | null} drop the last time that it dropped a plan
 * @property {string} outcome empty until the end
 */

class Timeline {
  static FRESH_SECONDS = 0.6;

  /** @param {TapeRow[]} tape @param {Fact[]} facts */
  constructor(tape, facts) {
    this.facts = facts;
    this.frames = Timeline.read(tape);
    this.end = this.frames[this.frames.length - 1].time;
    this.isEverMistaken = this.frames.some(({ mistaken }) => mistaken.length > 0);
    /** @type {Mind} */
    let mind = {
      deed: null,
      settled: true,
      thinking: false,
      answer: "",
      goal: "",
      plan: [],
      effort: "",
      drop: null,
      outcome: "",
    };
    this.minds = this.frames.map((frame) => {
      const effect = Timeline.effect(mind, frame);
      return (mind = effect ? { ...mind, ...effect } : mind);
    });
    this.index = -1;
    this.truth = new Float64Array(facts.length);
    this.belief = new Float64Array(facts.length);
    this.before = new Float64Array(facts.length);
    this.changedAt = new Float64Array(facts.length);
  }

  /** @param {TapeRow[]} tape @returns {Frame[]} */
  static read(tape) {
    /** @type {string[]} */
    const words = [];
    const word = (/** @type {Word} */ one) => (typeof one === "string" ? words[words.push(one) - 1] : words[one]);
    /** @type {string[]} */
    let picture = [];
    let clock = 0;
    return tape.map(([gap, kind, text, opening, step, busy, actions, changes, mistaken, learnt, rows]) => {
      clock += gap;
      picture = rows ? rows.map((row, y) => (row === 0 ? picture[y] : row)) : picture;
      const said = { kind: word(kind), text: word(text), opening: word(opening), actions: actions.map(word) };
      return { time: clock / 1e6, ...said, step, busy: busy / 1e6, changes, mistaken, learnt, picture };
    });
  }

  /** @param {Mind} mind @param {Frame} frame @returns {Partial<Mind> | null} */
  static effect(mind, frame) {
    const { time, kind, text, actions } = frame;
    switch (kind) {
      case "ACTION_STARTED": {
        const course = { start: time, effect: Infinity, ready: Infinity, failed: false };
        const deed = { name: actions[0], rule: text, ...course, plan: mind.plan, step: frame.step };
        return { deed, settled: false };
      }
      case "ACTION_DONE":
      case "ACTION_FAILED":
        // Earlier frames share the deed, so that a move can be drawn arriving or turning back.
        Object.assign(mind.deed ?? {}, { effect: time, ready: time + frame.busy, failed: kind === "ACTION_FAILED" });
        return { settled: true };
      case "THINKING_STARTED":
        return { thinking: true };
      case "THINKING_ENDED":
        return { thinking: false, answer: text };
      case "PLAN_ADOPTED":
        // A step under way goes on if the new plan begins with it.
        return { plan: actions, thinking: false, effort: mind.effort.endsWith(`'${actions[0]}'`) ? mind.effort : "" };
      case "PLAN_DROPPED":
        return { plan: [], effort: "", drop: frame };
      case "GOAL_CHOSEN":
        return { goal: text };
      case "GOAL_REACHED":
        return { goal: "", plan: [], effort: "" };
      case "STEP_STARTED":
        return { effort: text };
      case "STEP_DONE":
        return { effort: "" };
      case "END":
        return { outcome: text, thinking: false, deed: null };
      default:
        return null;
    }
  }

  get mind() {
    return this.minds[this.index];
  }

  get frame() {
    return this.frames[this.index];
  }

  /** Counts the plan's steps that are over. One that has taken effect may still keep the agent busy. */
  stepAt(/** @type {number} */ time) {
    const { plan, settled } = this.mind;
    const deed = this.deedAt(time);
    const { step } = this.frame;
    return settled && deed?.plan === plan && deed.step === step - 1 ? step - 1 : step;
  }

  /** Returns the plan's steps from the present one on. @param {number} time */
  aheadAt(time) {
    return this.mind.plan.slice(this.stepAt(time));
  }

  /** Returns the action that is under way, or that still keeps the agent busy. @param {number} time */
  deedAt(time) {
    const { deed, settled } = this.mind;
    return deed && (!settled || time < deed.ready) ? deed : null;
  }

  /** @param {number} signal @param {number} time */
  isFresh(signal, time) {
    return time - this.changedAt[signal] < Timeline.FRESH_SECONDS;
  }

  /**
   * A change is twice its distance from the signal before, plus a flag's value. Any other value follows.
   * @param {number[]} changes @param {(signal: number, value: number) => void} visit
   */
  eachChange(changes, visit) {
    for (let i = 0, signal = 0; i < changes.length; i++) {
      signal += changes[i] >> 1;
      visit(signal, this.facts[signal].flag ? changes[i] & 1 : changes[++i]);
    }
  }

  /** Brings the facts to how they are just after a frame. @param {number} index */
  seek(index) {
    if (index < this.index || this.index < 0) {
      this.index = -1;
      [this.truth, this.belief].forEach((values) => values.fill(0));
      this.changedAt.fill(-Infinity);
    }
    const believe = (/** @type {number} */ signal, /** @type {number} */ value) => (this.belief[signal] = value);
    while (this.index < index) {
      const { time, changes, mistaken, learnt } = this.frames[++this.index];
      this.eachChange(changes, (signal, value) => {
        this.before[signal] = this.truth[signal];
        this.truth[signal] = this.belief[signal] = value;
        this.changedAt[signal] = this.index === 0 ? -Infinity : time;
      });
      this.eachChange(mistaken, believe);
      this.eachChange(learnt, believe);
    }
  }
}
