// Runs a small experiment, then uses its report and replays in a real browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import { launch } from "./browser.mjs";

const ROOT = fileURLToPath(new URL("../../../../..", import.meta.url));
const MARKUP = "</script><b>x</b>";
const EXPERIMENT = `
format: 1
name: "${MARKUP}"
repeats: 2
worlds:
  - {class: "<i>tiny</i>", generate: {size: 4x3, count: 2}, timeout: 40s}
  - {class: wide, generate: {size: 6x4, count: 2}, timeout: 60s}
interference: {delay: [0.5, 3], impact: [0.05, 0.2], friendliness: [0.15, 0.5]}
agents:
  - greedy
  - {name: "${MARKUP}", planner: goap, deliberation: {model: modelled, fixed: 500ms}}
`;

const replan = (...words) =>
  execFileSync(join(ROOT, "scripts/replan"), words.map(String), { encoding: "utf8", stdio: "pipe" });
const texts = (page, selector) => page.$$eval(selector, (all) => all.map((one) => one.textContent));
const scrub = (page, time) =>
  page.$eval(
    "#scrubber",
    (input, value) => {
      input.value = value;
      input.dispatchEvent(new Event("input"));
    },
    time,
  );

function rowsOf(run) {
  const lines = readFileSync(join(run, "episodes.csv"), "utf8").trim().split("\n");
  const [names, ...rows] = lines.map((line) => line.split(","));
  return rows.map((cells) => Object.fromEntries(names.map((name, i) => [name, cells[i]])));
}

describe("the pages", () => {
  const folder = mkdtempSync(join(tmpdir(), "replan-pages-"));
  const run = join(folder, "run");
  let browser;

  before(async () => {
    writeFileSync(join(folder, "study.yaml"), EXPERIMENT);
    replan("run", join(folder, "study.yaml"), "--out", run);
    browser = await launch();
  });

  after(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
  });

  it("notices a script that fails", async () => {
    writeFileSync(join(folder, "bad.html"), '<img src="missing.png"><script>missing()</script>');
    const { faults } = await browser.open(join(folder, "bad.html"));
    assert.match(faults.join(), /exception: missing/);
    assert.match(faults.join(), /request: .*missing\.png/);
  });

  it("filters the report's tables and charts", async () => {
    const { page, faults } = await browser.open(join(run, "report.html"));
    const drawn = () => page.$$eval(".chart", (all) => all.length > 0 && all.every((c) => c.querySelector("path")));
    const table = () => texts(page, '[data-table="success"] td');
    const unfiltered = await table();
    assert.ok(await drawn());
    assert.deepEqual(await texts(page, "h1"), [MARKUP]);
    assert.ok((await texts(page, ".chart text")).includes(MARKUP));

    await page.select("#class", "2");
    await page.select("#impact", "2");
    const chosen = rowsOf(run).filter((row) => row.class === "wide" && row.impact === "0.2" && row.agent === "greedy");
    const rate = chosen.filter((row) => row.success === "true").length / chosen.length;
    const column = (await texts(page, '[data-table="success"] th')).indexOf("greedy");
    assert.equal((await table()).length, 3);
    assert.ok(Math.abs(parseFloat((await table())[column]) - rate) < 0.0051);
    assert.deepEqual(await texts(page, '[data-figure="solved-by-time"] .title'), ["wide"]);
    assert.ok(await drawn());

    await page.hover('[data-figure="solved-by-time"] .chart');
    await page.waitForSelector(".tooltip");
    assert.ok((await texts(page, ".tooltip"))[0].includes(MARKUP));

    await page.select("#class", "0");
    await page.select("#impact", "0");
    assert.deepEqual(await table(), unfiltered);
    assert.ok(!(await texts(page, "b, i")).some((text) => text === "x" || text === "tiny"));
    assert.deepEqual(faults, []);
  });

  it("plays two agents in a maze to the ends that are stored", async () => {
    const rows = rowsOf(run);
    const row = rows.find((r) => r.agent === MARKUP && r.success === "true" && Number(r.dropped_plans) > 0);
    const twin = rows.find((r) => r.agent === "greedy" && r.seed === row.seed && r.map === row.map);
    replan("replay", run, row.episode, "--versus", "greedy", "--out", join(folder, "maze.html"));
    const { page, faults } = await browser.open(join(folder, "maze.html"));
    const place = () => page.$eval(".agent", (agent) => agent.getAttribute("transform"));
    const clock = async () => parseFloat((await texts(page, "#clock"))[0]);
    const start = await place();
    assert.deepEqual(await texts(page, "h2"), [MARKUP, "greedy"]);

    await scrub(page, 1000);
    assert.deepEqual(await texts(page, ".status"), [row.outcome, twin.outcome]);
    const goal = await page.$eval(".room.goal", (room) => {
      const { x, y, width, height } = room.getBBox();
      return `translate(${x + width / 2} ${y + height / 2})`;
    });
    assert.equal(await place(), goal);

    await page.keyboard.press("Home");
    assert.equal(await place(), start);
    assert.equal((await page.$$(".door.open")).length, 0);
    await page.keyboard.press("ArrowRight");
    assert.equal((await page.$$(".log li")).length, 3);
    await page.keyboard.press("d");
    assert.match((await texts(page, '[data-term="Last dropped"]'))[0], /^at [\d.]+ s: \w/);

    const slider = await (await page.$("#scrubber")).boundingBox();
    await page.mouse.click(slider.x + slider.width / 2, slider.y + slider.height / 2);
    const half = Math.max(row.elapsed, twin.elapsed) / 2;
    assert.ok(Math.abs((await clock()) - half) < 0.02 * half);

    await page.hover(".button");
    assert.ok((await page.$$(".wires line")).length > 0);

    await page.select("#speed", "30");
    await page.keyboard.press("Space");
    await page.waitForFunction(() => document.querySelector("#play").textContent === "Play");
    assert.deepEqual(await texts(page, ".status"), [row.outcome, twin.outcome]);
    assert.deepEqual(faults, []);
  });

  for (const [world, source, hasGrid] of [
    ["PDDL", join(ROOT, "domains/deliveries/experiment.yaml"), false],
    ["game", "skirmish", true],
  ]) {
    it(`shows a ${world} world as a timeline of facts`, async () => {
      const other = join(folder, world);
      replan("run", source, "--out", other, "--shard", "1/100");
      const row = rowsOf(other).find((r) => r.success === "true" && Number(r.planner_calls) > 0);
      replan("replay", other, row.episode, "--out", join(other, "page.html"));
      const { page, faults } = await browser.open(join(other, "page.html"));
      const atFirst = await texts(page, ".facts li");
      assert.equal((await page.$$(".grid .self")).length, hasGrid ? 1 : 0);

      await scrub(page, 1e6);
      assert.deepEqual(await texts(page, ".status"), ["success"]);
      assert.notDeepEqual(await texts(page, ".facts li"), atFirst);
      assert.ok((await page.$$(".lane .true")).length > 0);
      assert.deepEqual(faults, []);
    });
  }
});
