// The episodes that the page holds (PageEpisodes.java), and the choice among them.
/* exported PageEpisodes */

/**
 * @typedef {{name: string, trialSteps: number[], endings: string, times: number[], originals: number[]}} AgentColumns
 * @typedef {{agents: AgentColumns[], settingOfTrial: number[], maps: number[], timeouts: number[],
 *   choices: number[][], ladder: number[]}} EpisodeColumns
 */

class PageEpisodes {
  /** @param {EpisodeColumns} columns */
  constructor(columns) {
    this.columns = columns;
    this.names = columns.agents.map((agent) => agent.name);
    this.hasTimes = columns.timeouts.length > 0;
  }

  /**
   * Returns each agent's episodes that the filters let through.
   * @param {number[]} positions of the filters, where 0 is "all"
   * @returns {ChosenRow[][]}
   */
  choose(positions) {
    const { agents, settingOfTrial, maps, timeouts, choices } = this.columns;
    const passes = maps.map((_, setting) => positions.every((at, i) => at === 0 || at === choices[i][setting]));
    return agents.map(({ trialSteps, endings, times, originals }) => {
      const rows = [];
      const copies = new Map();
      let [trial, successes] = [0, 0];
      for (let i = 0; i < trialSteps.length; i++) {
        trial += trialSteps[i];
        const setting = settingOfTrial[trial];
        const ending = endings[i].toLowerCase();
        const success = ending === "s";
        const timeout = timeouts[setting];
        const time = success ? times[successes++] / 1e6 : timeout;
        if (passes[setting]) {
          const original = originals[i] ?? i;
          const [error, unsettled] = [ending === "e", ending !== endings[i]];
          copies.set(original, (copies.get(original) ?? 0) + 1);
          rows.push({ trial, setting, map: maps[setting], timeout, success, error, unsettled, time, original });
        }
      }
      return rows.map((row) => ({ ...row, copies: copies.get(row.original) }));
    });
  }

  /** Returns the weights of Holm's method, as EpisodePairing.java gives them. @param {ChosenRow[][]} chosen */
  weights(chosen) {
    const { ladder } = this.columns;
    const rungs = chosen.filter((rows) => rows.length > 0).length - 1;
    const isLadder = ladder.length > 0 && rungs > 1 && ladder.every((agent) => chosen[agent].length > 0);
    const [rival, free] = ladder;
    return (/** @type {number[]} */ ...pair) =>
      isLadder && pair.includes(rival) ? rungs ** (pair.includes(free) ? 2 : 1) : 1;
  }
}
