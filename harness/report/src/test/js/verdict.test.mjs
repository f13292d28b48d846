// Holds the verdicts that the page works out against those that Java wrote for the same episodes.
/* global PageEpisodes, verdictOn */
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { launch } from "./browser.mjs";
import { replan, rowsOf } from "./replan.mjs";

const HEADER = "agent,class,map,impact,wind,seed,outcome,success,time,timeout,repeat,planner_calls,failed_calls,rules";
const MAPS = { many: 12, five: 5, few: 3 };

/**
 * Makes up episodes with errors, copies where the impact is 0, and gaps. The third agent has failed calls, and a
 * fifth has seeds of its own.
 */
function madeUp(agents) {
  let state = 7;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const maps = Object.entries(MAPS).flatMap(([name, count]) => Array.from({ length: count }, () => name));
  const conditions = [0, 0.1].flatMap((impact) => [1, 2].map((wind) => [impact, wind]));
  return agents.flatMap((agent, a) =>
    maps.flatMap((name, map) =>
      conditions.flatMap(([impact, wind]) => {
        const play = () => {
          const won = random() < 0.9 - 0.2 * (a % 4) + 0.1 * Math.sin(map * a);
          const outcome = won ? "success" : random() < 0.1 ? "error" : "timeout";
          const time = won ? (60 * random()).toFixed(3) : "";
          return { cells: [outcome, won, time, 60], failed: a === 2 && random() < 0.06 };
        };
        const copy = play();
        const repeats = [1, 2, 3].filter(() => random() > 0.05);
        return repeats.map((repeat) => {
          const { cells, failed } = impact === 0 ? copy : play();
          const seed = 1e6 * (map + 1) + (a === 4 ? 1000 : 0) + repeat;
          return [agent, name, `m${map}`, impact, wind, seed, ...cells, repeat, 1, Number(failed), "r"];
        });
      }),
    ),
  );
}

/** Runs in the page: goes to a view, and returns its verdict in full precision and as the table shows it. */
async function pagesVerdict(view, timed) {
  await new Promise((done) => {
    addEventListener("hashchange", done, { once: true });
    location.hash = view;
  });
  const episodes = new PageEpisodes(JSON.parse(document.querySelector("#episodes").textContent));
  const chosen = episodes.choose([...document.querySelectorAll("nav select")].map((menu) => menu.selectedIndex));
  const score = timed
    ? { value: (row) => row.time, most: (row) => row.timeout, step: 0, direction: -1 }
    : { value: (row) => Number(row.success), most: () => 1, step: 1, direction: 1 };
  const [a, b] = ["agent", "against"].map((key) => episodes.names.indexOf(new URLSearchParams(view).get(key)));
  const { difference, interval = [], p, winner } = verdictOn(chosen, a, b, score, episodes.weights(chosen));
  const row = document.querySelectorAll('[data-table="chosen-pair"] tbody tr')[Number(timed)];
  const shown = [...row.cells].map((cell) => cell.textContent);
  return { shown, difference, low: interval[0], high: interval[1], p, winner: episodes.names[winner] ?? "" };
}

describe("the reader's own verdict", () => {
  const folder = mkdtempSync(join(tmpdir(), "replan-verdict-"));
  let browser;

  function report(name, rows) {
    writeFileSync(join(folder, `${name}.csv`), [HEADER, ...rows].join("\n"));
    replan("report", join(folder, `${name}.csv`), "--out", join(folder, name));
    return join(folder, name);
  }

  /** Goes through every class and pair of a report's files, on a page that the address narrows to the same rows. */
  async function assertSame(page, narrowed, run) {
    const seen = new Set();
    for (const file of ["paired-success", "paired-time"]) {
      const timed = file === "paired-time";
      for (const row of rowsOf(run, `statistics/${file}.csv`)) {
        const view = new URLSearchParams({ ...narrowed, class: row.class, agent: row.first, against: row.second });
        const { shown, ...exact } = await page.evaluate(pagesVerdict, view.toString(), timed);
        for (const [name, column] of Object.entries({ difference: 1, low: 2, high: 3, p: 5 })) {
          const what = `${name} of ${view} in ${file}: ${exact[name]}, shown as ${shown[column]}, for ${row[name]}`;
          if (row[name] === "") {
            assert.ok(exact[name] === undefined && shown[column] === "", what);
          } else {
            assert.ok(Math.abs(exact[name] - row[name]) <= 1e-7 * Math.abs(row[name]) + 1e-12, what);
            assert.ok(Math.abs(shown[column].replace("<", "") - row[name]) <= (timed ? 0.0501 : 0.001), what);
          }
        }
        assert.deepEqual([exact.winner, shown[6]], [row.winner, row.winner]);
        seen.add(row.p === "" ? "untested" : row.winner ? "won" : "open");
      }
    }
    assert.deepEqual([...seen].sort(), ["open", "untested", "won"]);
  }

  before(async () => (browser = await launch()));

  after(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
  });

  it("is that of a report on the chosen episodes alone", async () => {
    const rows = madeUp(["a", "b", "c", "d", "e"]);
    const whole = report("whole", rows);
    const { page, faults } = await browser.open(join(whole, "report.html"));
    await assertSame(page, {}, whole);
    const part = report("part", rows.filter((row) => row[4] === 2));
    await assertSame(page, { "factor-wind": 2 }, part);

    const rates = rowsOf(part, "statistics/success-rates.csv").filter((row) => row.class === "all");
    await page.select("#class", "0");
    const shown = await page.$$eval('[data-table="chosen-rates"] tbody tr', (all) =>
      all.map((line) => [...line.cells].map((cell) => cell.textContent)),
    );
    const rounded = (row) => [row.rate, row.low, row.high].map((value) => Number(value).toFixed(3));
    assert.deepEqual(shown.sort(), rates.map((row) => [row.agent, ...rounded(row), row.n, row.errors, row.unsettled]));
    assert.deepEqual(faults, []);
  });

  it("weighs the pairs of a break-even run", async () => {
    const run = report("ladder", madeUp(["goap@0ms", "goap@1s", "goap@3s", "greedy"]));
    const { page } = await browser.open(join(run, "report.html"));
    await assertSame(page, {}, run);
  });
});
