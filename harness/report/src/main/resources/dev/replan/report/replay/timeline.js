// Works out what an agent and its world are like after each frame. It draws nothing.
/* exported Timeline, factLabel */

/**
 * The records of ReplayPage.java.
 * @typedef {{fact: number, value: number}} Change
 * @typedef {{time: number, kind: string, text: string, line: string, actions: string[],
 *   changes: Change[], picture?: string[]}} Frame
 * @typedef {{name: string, flag: boolean, labels: string[]}} Fact
 * @typedef {{agent: string, summary: string, problem: string, frames: Frame[]}} Track
 * @typedef {{facts: Fact[], goal: string, maze?: Maze, legend: Record<string, string>,
 *   tracks: Track[]}} Episode
 */

/**
 * @typedef {{name: string, rule: string, start: number, failed: boolean}} Doing
 * @typedef {object} Mind What the agent is about after a frame.
 * @property {Doing | null} doing
 * @property {boolean} thinking
 * @property {string} answer how its last thinking ended
 * @property {string} goal
 * @property {string[]} plan
 * @property {number} step the number of the plan's steps that are done
 * @property {Frame | null} drop the last time that it dropped a plan
 * @property {string} outcome empty until the end
 * @property {string[]} picture
 */

/** @param {Fact} fact @param {number} value */
function factLabel(fact, value) {
  return fact.flag ? String(value !== 0) : (fact.labels[value] ?? String(value));
}

class Timeline {
  /** @param {Frame[]} frames @param {number} factCount */
  constructor(frames, factCount) {
    this.frames = frames;
    this.end = frames[frames.length - 1].time;
    /** @type {Mind} */
    let mind = {
      doing: null,
      thinking: false,
      answer: "",
      goal: "",
      plan: [],
      step: 0,
      drop: null,
      outcome: "",
      picture: [],
    };
    this.minds = frames.map((frame) => {
      mind = { ...mind, picture: frame.picture ?? mind.picture, ...Timeline.effect(mind, frame) };
      return mind;
    });
    this.index = -1;
    this.values = new Int32Array(factCount);
    this.changedAt = new Float64Array(factCount);
  }

  /** @param {Mind} mind @param {Frame} frame @returns {Partial<Mind>} */
  static effect(mind, frame) {
    const [name] = frame.actions;
    switch (frame.kind) {
      case "ACTION_STARTED":
        return { doing: { name, rule: frame.text, start: frame.time, failed: false } };
      case "ACTION_DONE":
        return { doing: null, step: mind.step + (mind.plan[mind.step] === name ? 1 : 0) };
      case "ACTION_FAILED":
        // Earlier frames share this object, so a move can be drawn turning back at its door.
        if (mind.doing) mind.doing.failed = true;
        return { doing: null };
      case "THINKING_STARTED":
        return { thinking: true };
      case "THINKING_ENDED":
        return { thinking: false, answer: frame.text };
      case "PLAN_ADOPTED":
        return { plan: frame.actions, step: 0, thinking: false };
      case "PLAN_DROPPED":
        return { plan: [], step: 0, drop: frame };
      case "GOAL_CHOSEN":
        return { goal: frame.text };
      case "END":
        return { outcome: frame.text, thinking: false, doing: null };
      default:
        return {};
    }
  }

  get mind() {
    return this.minds[this.index];
  }

  /** Brings the facts to how they are just after a frame. @param {number} index */
  seek(index) {
    if (index < this.index || this.index < 0) {
      this.index = -1;
      this.values.fill(0);
      this.changedAt.fill(-Infinity);
    }
    while (this.index < index) {
      const frame = this.frames[++this.index];
      for (const { fact, value } of frame.changes) {
        this.values[fact] = value;
        this.changedAt[fact] = this.index === 0 ? -Infinity : frame.time;
      }
    }
  }
}
