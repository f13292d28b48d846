// Runs a small experiment, moves its folder, and then uses its report in a real browser.
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launch, texts } from "./browser.mjs";
import { paste, replan, rowsOf } from "./replan.mjs";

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

/** Runs in the page: lists the figures' texts that leave their drawing or touch another. */
function misplacedTexts() {
  return [...document.querySelectorAll("figure svg")].flatMap((drawing) => {
    const frame = drawing.getBoundingClientRect();
    const boxes = [...drawing.querySelectorAll("text")].map((text) => [text.textContent, text.getBoundingClientRect()]);
    const leaves = (a) => a.left < frame.left || a.right > frame.right || a.top < frame.top || a.bottom > frame.bottom;
    const touch = (a, b) =>
      a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
    return boxes
      .filter(([, box]) => leaves(box) || boxes.some(([, other]) => other !== box && touch(box, other)))
      .map(([text]) => text);
  });
}

describe("a report", () => {
  const folder = mkdtempSync(join(tmpdir(), "replan-pages-"));
  const run = join(folder, `it's "my" run $HOME #1 100% ž?`);
  const open = (hash) => browser.open(join(run, "report.html"), hash);
  const rate = (test) => {
    const chosen = rowsOf(run).filter((row) => row.agent === "greedy" && test(row));
    return chosen.filter((row) => row.success === "true").length / chosen.length;
  };
  let browser;

  before(async () => {
    writeFileSync(join(folder, "study.yaml"), EXPERIMENT);
    replan("run", join(folder, "study.yaml"), "--out", join(folder, "run"));
    renameSync(join(folder, "run"), run);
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

  it("filters its tables and figures", async () => {
    const { page, faults } = await open();
    const table = () => texts(page, '[data-table="success"] td');
    const unfiltered = await table();
    assert.deepEqual(await texts(page, "h1"), [MARKUP]);
    assert.ok((await texts(page, ".panels text")).includes(MARKUP));
    assert.ok((await texts(page, ".panels title")).some((detail) => detail.includes(MARKUP)));
    assert.deepEqual(await texts(page, ".exploratory"), []);

    await page.select("#class", "2");
    await page.select("#impact", "2");
    const column = (await texts(page, '[data-table="success"] th')).indexOf("greedy");
    const expected = rate((row) => row.class === "wide" && row.impact === "0.2");
    assert.equal((await table()).length, 3);
    assert.ok(Math.abs(parseFloat((await table())[column]) - expected) < 0.0051);
    assert.equal((await page.$$('[data-figure="solved-by-time"] .panels svg')).length, 1);
    assert.deepEqual(await texts(page, "#success .note"), ["Exploratory view. Class: wide, Impact: 0.2."]);
    assert.match((await texts(page, "#verdicts .note")).join(), /Not filtered by Impact/);

    await page.click("#reset");
    assert.deepEqual(await table(), unfiltered);
    assert.deepEqual(await texts(page, ".exploratory"), []);
    assert.ok(!(await texts(page, "b, i")).some((text) => text === "x" || text === "tiny"));
    assert.deepEqual(faults, []);
  });

  it("keeps in the address a view that was chosen by keyboard", async () => {
    const { page, faults } = await open();
    await page.focus("#class");
    for (const key of ["ArrowDown", "Tab", "Tab", "Tab", "ArrowDown"]) await page.keyboard.press(key);
    await page.click('nav a[data-section="time"]');
    const cells = await texts(page, '[data-table="chosen-rates"] td');
    const expected = rate((row) => row.class === "<i>tiny</i>" && row.friendliness === "0.15");
    assert.ok(Math.abs(cells[cells.indexOf("greedy") + 1] - expected) < 0.00051);
    assert.match((await texts(page, "#ask .note"))[0], /^Exploratory view. Class: <i>tiny<.i>, Friendliness: 0.15/);

    const again = await open(new URL(page.url()).hash);
    assert.deepEqual(await texts(again.page, "#ask .view"), await texts(page, "#ask .view"));
    assert.ok(await again.page.$eval("#chosen", (mark) => mark.checkVisibility()));
    await page.evaluate(() => history.go(-3));
    await page.waitForFunction(() => !document.querySelector(".exploratory"), { polling: 50 });
    assert.deepEqual([...faults, ...again.faults], []);
  });

  it("saves the files of the folder from the page itself", async () => {
    const { page, faults } = await open();
    await browser.saveInto(folder);
    const save = async (name, as = name) => {
      await page.focus(`[data-file="${name}"]`);
      await page.keyboard.press("Enter");
      for (let tries = 0; tries < 600 && !existsSync(join(folder, as)); tries++) await sleep(50);
      return readFileSync(join(folder, as));
    };
    const unsaved = "figure:not(:has([data-file$='.tex'], [data-file$='.pdf']))";
    assert.deepEqual(await texts(page, `section:not(#ask) ${unsaved}`), []);
    for (const path of ["tables/success.csv", "tables/time.tex", "figures/outcomes.pdf", "text/methods.txt"]) {
      assert.deepEqual(await save(path.split("/")[1]), readFileSync(join(run, path)));
    }
    const shape = (file) =>
      page.evaluate((text) => {
        const all = new DOMParser().parseFromString(text, "image/svg+xml").querySelectorAll("*");
        return [...all].map((one) => [one.tagName, ...["x", "y", "d", "viewBox"].map((a) => one.getAttribute(a))]);
      }, String(file));
    const written = readFileSync(join(run, "figures/solved-by-time.svg"));
    assert.deepEqual(await shape(await save("solved-by-time.svg")), await shape(written));

    await page.select("#class", "2");
    assert.match(String(await save("success.csv", "exploratory-success.csv")), /^Class,.*\nwide,.*\n$/);
    assert.match(String(await save("chosen-rates.csv", "exploratory-chosen-rates.csv")), /\ngreedy,[\d.,]+,32,0,0\n/);
    assert.deepEqual(faults, []);
  });

  it("gives a command that works where the folder has moved", async () => {
    const { page } = await open();
    const [command] = await texts(page, ".command code");
    assert.ok(paste(command).includes(`The replay is ${run}/replays/`), command);
    assert.ok(!readFileSync(join(run, "report.html"), "utf8").includes(folder));
  });

  for (const width of [390, 700, 1600]) {
    it(`keeps headings below the bar and labels in their places at ${width} px`, async () => {
      const { page } = await open("#class=wide");
      await page.setViewport({ width, height: 800 });
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      assert.deepEqual(await page.evaluate(misplacedTexts), []);
      for (const section of ["thinking", "ask", "who-wins-where"]) {
        await page.focus(`nav a[data-section="${section}"]`);
        await page.keyboard.press("Enter");
        const gap = await page.$eval(
          `#${section} h2`,
          (h2) => h2.getBoundingClientRect().top - document.querySelector("nav").getBoundingClientRect().bottom,
        );
        assert.ok(gap >= 0 && gap < 50, `${section} is ${gap} px below the bar`);
      }
    });
  }
});
