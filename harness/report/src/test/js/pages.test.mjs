// Runs a small experiment, then uses its report in a real browser.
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
});
