// One agent's part of the page: its world, what it is doing, its lanes and the latest events.
/* global html, setAttribute, setText, logLine, FactList, Lanes, Stage */
/* exported TrackView */

/** @typedef {{agent: string, summary: string, measures: string[], whyLost: string, problem: string}} Ending */

class TrackView {
  static STEPS_SHOWN = 14;
  static LOG_LINES = 10;

  /**
   * @param {Scene} scene @param {Ending} ending @param {Timeline} timeline
   * @param {number} length of the longest track @param {(time: number) => void} seek
   */
  constructor(scene, ending, timeline, length, seek) {
    this.timeline = timeline;
    this.stage = new Stage(scene, timeline);
    this.facts = new FactList(timeline);
    this.lanes = new Lanes(timeline, length, seek);
    this.status = html("span");
    this.mind = html("dl");
    /** @type {{mind: Mind, step: number} | null} */
    this.shown = null;
    this.log = html("ol", { class: "log" });
    this.plans = timeline.minds.some((mind) => mind.plan.length || mind.thinking);
    this.usualGoal = timeline.minds.some((mind) => mind.goal) ? "none" : scene.goal;
    const measures = ending.measures.length ? ` Measures: ${ending.measures.join(", ")}.` : "";
    this.element = html("section", {}, [
      html("header", {}, [
        html("div", { class: "who" }, [html("h2", {}, [ending.agent]), this.status]),
        html("p", { class: "quiet" }, [`Ends in ${ending.summary}.${measures}`]),
        ...(ending.whyLost ? [html("p", { class: "why" }, [ending.whyLost])] : []),
        ...(ending.problem ? [html("p", { class: "note" }, [ending.problem])] : []),
      ]),
      // Where there is nothing to draw, the lanes are the picture.
      html("div", { class: "stage" }, [this.stage.isEmpty ? this.lanes.element : this.stage.element]),
      html("div", { class: "story" }, [
        this.mind,
        ...(this.stage.isEmpty ? [] : [this.lanes.element]),
        this.log,
        this.facts.element,
      ]),
    ]);
  }

  /** @param {number} index of the last frame that has happened @param {number} time @param {string} view */
  show(index, time, view) {
    if (index !== this.timeline.index) {
      this.timeline.seek(index);
      this.showLog();
    }
    const step = this.timeline.stepAt(time);
    if (this.timeline.mind !== this.shown?.mind || step !== this.shown.step) {
      this.shown = { mind: this.timeline.mind, step };
      this.showMind(this.timeline.mind, step);
    }
    this.showStatus(time);
    this.stage.show(time, view);
    this.facts.show(time);
    this.lanes.show(time);
  }

  /** @param {number} time */
  showStatus(time) {
    const { outcome, thinking, settled, effort } = this.timeline.mind;
    const deed = this.timeline.deedAt(time);
    const remark = deed?.failed && settled ? " (failed)" : deed?.rule && ` (rule ${deed.rule})`;
    const doing = [thinking && "thinking", deed && deed.name + remark].filter(Boolean).join(", during ");
    const kind = outcome === "success" ? "won" : outcome ? "lost" : thinking ? "think" : "";
    setAttribute(this.status, "class", `status ${kind}`);
    setText(this.status, outcome || doing || effort || "waiting");
  }

  /** @param {Mind} mind @param {number} step */
  showMind({ goal, plan, effort, answer, drop }, step) {
    const ahead = plan.slice(step);
    const steps = ahead.slice(0, TrackView.STEPS_SHOWN).join(" \u203a ");
    const more = ahead.length - TrackView.STEPS_SHOWN;
    const rows = this.usualGoal ? [["Goal", goal || this.usualGoal]] : [];
    if (this.plans) {
      rows.push(
        ["Step", ahead.length ? `${step + 1} of ${plan.length}: ${effort || ahead[0]}` : "none"],
        ["Plan", (steps || "none") + (more > 0 ? ` \u203a ${more} more` : "")],
        ["Last answer", answer || "none yet"],
        ["Last dropped", drop ? `at ${drop.time.toFixed(1)} s: ${drop.text}` : "none yet"],
      );
    }
    this.mind.replaceChildren(
      ...rows.flatMap(([term, words]) => [
        html("dt", {}, [term]),
        html("dd", { "data-term": term, title: words }, [words]),
      ]),
    );
  }

  showLog() {
    const { frames, index } = this.timeline;
    const recent = frames.slice(Math.max(0, index + 1 - TrackView.LOG_LINES), index + 1);
    this.log.replaceChildren(
      ...recent.map((frame) => {
        const line = logLine(this.timeline, frame);
        return html("li", { class: frame.kind, title: line }, [html("time", {}, [frame.time.toFixed(2)]), line]);
      }),
    );
  }
}
