// The verdict on two agents, for the episodes that the reader chose. It follows Matches, MapTest and Verdicts in
// the Java package "statistics" step by step, and verdict.test.mjs holds the two to the same numbers.
/* exported verdictOn */
/* global Student */

/**
 * @typedef {{trial: number, setting: number, map: number, timeout: number, success: boolean, error: boolean,
 *   unsettled: boolean, time: number, copies: number}} ChosenRow
 *   An episode. Its setting numbers its circumstances, and copies says how many chosen rows are that same episode.
 * @typedef {{value: (row: ChosenRow) => number, most: (row: ChosenRow) => number, step: number,
 *   direction: number}} RowScore  The least that an unsettled episode could have scored is 0.
 * @typedef {{map: number, size: number, weight: number, unsettled: number, value: number, least: number,
 *   most: number, limit: number}} Bunch
 * @typedef {{difference: number, least: number, most: number}} MapLead
 * @typedef {{p: number, interval: (level: number) => number[]}} MapTest
 * @typedef {{difference: number, maps: MapLead[], pairs: number, unsettled: number, unpaired: number,
 *   limit: number, test?: MapTest}} PairedLead
 * @typedef {PairedLead & {p?: number, interval?: number[], winner?: number}} PairVerdict
 */

const verdictOn = (() => {
  const LEVEL = 0.05;
  const FEWEST_MAPS = 5;
  const SKEW_ALLOWANCE = 24;
  const ROUNDING = 1e-12;

  /** @param {ChosenRow[]} rows @param {"trial" | "setting"} key @param {RowScore} score */
  function bunches(rows, key, score) {
    /** @type {Map<number, Bunch>} */
    const found = new Map();
    for (const row of rows) {
      const limit = score.most(row);
      const value = score.value(row);
      const bunch =
        found.get(row[key]) ?? { map: row.map, size: 0, weight: 0, unsettled: 0, value: 0, least: 0, most: 0, limit };
      found.set(row[key], bunch);
      bunch.size++;
      bunch.weight += 1 / row.copies;
      bunch.unsettled += Number(row.unsettled);
      bunch.value += value;
      bunch.least += row.unsettled ? 0 : value;
      bunch.most += row.unsettled ? limit : value;
    }
    return found;
  }

  /** Answers for the least favourable values in the maps' ranges. @param {MapLead[]} leads @param {number} grain */
  function mapTest(leads, grain) {
    const count = leads.length;
    const descending = [...leads].sort((a, b) => b.least + b.most - a.least - a.most || a.least - b.least);
    const centre = descending[count >> 1].least;
    let sum = leads.reduce((total, map) => total + map.least - centre, 0);
    let squares = leads.reduce((total, map) => total + (map.least - centre) ** 2, 0);
    const sample = () => ({
      mean: centre + sum / count,
      error: Math.sqrt(Math.max(grain ** 2, squares - sum ** 2 / count) / (count - 1) / count),
    });
    const extremes = [sample()];
    for (const map of descending.filter((each) => each.most > each.least)) {
      sum += map.most - map.least;
      squares += (map.most - centre) ** 2 - (map.least - centre) ** 2;
      extremes.push(sample());
    }
    const student = new Student(count - 1);
    const allowance = 1 + SKEW_ALLOWANCE / count;
    const side = Math.sign(extremes[0].mean);
    const ts = extremes.map(({ mean, error }) => (side * mean < ROUNDING ? 0 : (side * mean) / error));
    return {
      p: allowance * student.tails(Math.min(...ts)),
      interval(/** @type {number} */ level) {
        const t = student.critical(level / allowance);
        return [
          Math.min(...extremes.map(({ mean, error }) => mean - t * error)),
          Math.max(...extremes.map(({ mean, error }) => mean + t * error)),
        ];
      },
    };
  }

  /**
   * @param {Map<number, Bunch>} first @param {Map<number, Bunch>} second @param {RowScore} score
   * @returns {PairedLead | undefined} nothing if no episodes make a pair
   */
  function lead(first, second, score) {
    /** @type {Map<number, MapLead & {bunches: number}>} */
    const sums = new Map();
    let [pairs, distinct, unsettled, unpaired, largest, limit] = [0, 0, 0, 0, 0, 0];
    second.forEach((other, key) => (unpaired += first.has(key) ? 0 : other.size));
    for (const [key, one] of first) {
      const other = second.get(key);
      if (!other) {
        unpaired += one.size;
        continue;
      }
      const map = sums.get(one.map) ?? { bunches: 0, difference: 0, least: 0, most: 0 };
      const difference = one.value / one.size - other.value / other.size;
      const matched = Math.min(one.size, other.size);
      sums.set(one.map, map);
      map.bunches++;
      map.difference += difference;
      map.least += one.least / one.size - other.most / other.size;
      map.most += one.most / one.size - other.least / other.size;
      pairs += matched;
      distinct += Math.min(matched, Math.max(one.weight, other.weight));
      unsettled += one.unsettled + other.unsettled;
      largest = Math.max(largest, Math.abs(difference));
      limit = Math.max(limit, one.limit, largest);
    }
    if (pairs === 0) return undefined;
    const maps = [...sums.values()].map(({ bunches, difference, least, most }) => ({
      difference: difference / bunches,
      least: least / bunches,
      most: most / bunches,
    }));
    const grain = (Math.max(score.step, largest) * maps.length) / Math.max(maps.length, Math.round(distinct));
    const difference = maps.reduce((total, map) => total + map.difference, 0) / maps.length;
    const test = maps.length < FEWEST_MAPS ? undefined : mapTest(maps, grain);
    return { difference, maps, pairs, unsettled, unpaired, limit, test };
  }

  /**
   * Holm's adjustment is over every pair of agents, so choosing a pair does not make it easier to win.
   * @param {ChosenRow[][]} agents each one's chosen episodes
   * @param {number} first @param {number} second @param {RowScore} score
   * @param {(one: number, other: number) => number} weight a pair's share of the error rate
   * @returns {PairVerdict | undefined}
   */
  return (agents, first, second, score, weight) => {
    const trials = agents.map((rows) => bunches(rows, "trial", score));
    const settings = agents.map((rows) => bunches(rows, "setting", score));
    /** @param {number} a @param {number} b */
    const between = (a, b) => lead(trials[a], trials[b], score) ?? lead(settings[a], settings[b], score);
    const asked = between(first, second);
    if (!asked?.test) return asked;

    const tested = [];
    for (let a = 0; a < agents.length; a++) {
      for (let b = a + 1; b < agents.length; b++) {
        const isAsked = a === Math.min(first, second) && b === Math.max(first, second);
        const test = isAsked ? asked.test : between(b, a)?.test;
        if (test) tested.push({ isAsked, p: test.p, weight: weight(a, b) });
      }
    }
    tested.sort((a, b) => a.p / a.weight - b.p / b.weight);
    let left = tested.reduce((total, pair) => total + pair.weight, 0);
    let [holm, factor] = [0, 1];
    for (const pair of tested) {
      factor = left / pair.weight;
      left -= pair.weight;
      holm = Math.max(holm, factor * pair.p);
      if (pair.isAsked) break;
    }
    const interval = asked.test
      .interval(LEVEL / (asked.test.p > 0 ? holm / asked.test.p : factor))
      .map((end) => Math.max(-asked.limit, Math.min(asked.limit, end)));
    const better = score.direction * asked.difference > 0 ? first : second;
    return { ...asked, p: Math.min(1, holm), interval, winner: holm < LEVEL ? better : undefined };
  };
})();
