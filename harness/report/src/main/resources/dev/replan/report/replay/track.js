// One agent's part of the page: its world, its lanes, what it is doing and the latest events.
/* global html, Lanes, MazeStage, Timeline, WorldStage */
/* exported TrackView */

class TrackView {
  static STEPS_SHOWN = 14;

  /**
   * @param {Episode} episode @param {Track} track @param {number} length of the longest track
   * @param {(time: number) => void} seek
   */
  constructor(episode, track, length, seek) {
    this.episode = episode;
    this.timeline = new Timeline(track.frames, episode.facts.length);
    this.stage = episode.maze ? new MazeStage(episode.maze) : new WorldStage(episode);
    this.idle = episode.maze ? "standing" : "between actions";
    this.lanes = new Lanes(episode, this.timeline, length, seek);
    this.status = html("span");
    this.mind = html("dl");
    this.log = html("ol", { class: "log" });
    this.logLines = episode.maze && episode.tracks.length === 1 ? 18 : 8;
    this.plans = this.timeline.minds.some((mind) => mind.plan.length || mind.thinking);
    this.element = html("section", {}, [
      html("header", {}, [
        html("h2", {}, [track.agent]),
        this.status,
        html("p", { class: "quiet" }, [`Ends in ${track.summary}.`]),
        ...(track.problem ? [html("p", { class: "note" }, [track.problem])] : []),
      ]),
      html("div", { class: "stage" }, [this.stage.element]),
      html("div", { class: "story" }, [this.lanes.element, this.mind, this.log]),
    ]);
  }

  /** @param {number} index of the last frame that has happened @param {number} time */
  show(index, time) {
    if (index !== this.timeline.index) {
      this.timeline.seek(index);
      this.showStatus();
      this.showMind();
      this.showLog();
    }
    this.stage.show(this.timeline, time);
    this.lanes.show(time);
  }

  showStatus() {
    const { outcome, thinking, doing } = this.timeline.mind;
    const action = doing && doing.name + (doing.rule && ` (rule ${doing.rule})`);
    const kind = outcome === "success" ? "won" : outcome ? "lost" : thinking ? "think" : "";
    this.status.className = `status ${kind}`;
    this.status.textContent = outcome || (thinking ? "thinking" : (action ?? this.idle));
  }

  showMind() {
    const { goal, plan, step, answer, drop } = this.timeline.mind;
    const ahead = plan.slice(step);
    const steps = ahead.slice(0, TrackView.STEPS_SHOWN).join(" › ");
    const more = ahead.length - TrackView.STEPS_SHOWN;
    const rows = this.episode.maze ? [] : [["Goal", goal || this.episode.goal]];
    if (this.plans) {
      rows.push(
        ["Plan", (steps || "none") + (more > 0 ? ` › ${more} more` : "")],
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
    const recent = frames.slice(Math.max(0, index + 1 - this.logLines), index + 1);
    this.log.replaceChildren(
      ...recent.map(({ time, kind, line }) =>
        html("li", { class: kind, title: line }, [html("time", {}, [time.toFixed(2)]), line]),
      ),
    );
  }
}
