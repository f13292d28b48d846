// Runs small experiments, then uses their replays in a real browser.
// With a launcher in REPLAN, REPLAN_CLASSPATH names its classes.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, before, describe, it } from "node:test";
import { launch, texts } from "./browser.mjs";
import { LAUNCHER, ROOT, paste, replan, rowsOf } from "./replan.mjs";

const MARKUP = "</script><b>x</b>";
const MAZES = `
repeats: 4
worlds:
  - {class: tiny, generate: {size: 4x3, count: 2}, timeout: 40s}
  - {class: large, generate: {size: 13x13, count: 1}, timeout: 10s}
  - {class: dim, generate: {size: 5x5, count: 1}, timeout: 10s, rules: {sight: 1}}
interference: {delay: 0.5, impact: 0.2, friendliness: 0.5}
agents:
  - greedy
  - {name: "${MARKUP}", planner: goap, deliberation: {model: modelled, fixed: 500ms}}
`;

const term = async (page, name) => (await texts(page, `[data-term="${name}"]`))[0];
const count = async (page, selector) => (await page.$$(selector)).length;
const clock = async (page) => parseFloat((await texts(page, "#clock"))[0]);
const views = (page) =>
  page.$$eval(".scene", (all) => all.map((one) => one.getAttribute("viewBox").split(" ").map(Number)));
const scrub = (page, time) =>
  page.$eval(
    "#scrubber",
    (input, value) => {
      input.value = value;
      input.dispatchEvent(new Event("input"));
    },
    time,
  );

describe("a replay", () => {
  const folder = mkdtempSync(join(tmpdir(), "replan-replay-"));
  const mazes = join(folder, "mazes");
  let browser;
  let pages = 0;

  /** Opens an episode's page, and returns it with the events that --text printed. */
  async function open(run, episode, ...options) {
    const file = join(folder, `${++pages}.html`);
    const printed = replan("replay", run, episode, "--text", "--out", file, ...options);
    const log = [...printed.matchAll(/^ *([\d.]+) {2}(.*)$/gm)].map(([, time, line]) => ({ time: +time, line }));
    const { page, faults } = await browser.open(file);
    await page.waitForSelector(".status");
    return { page, faults, log };
  }

  /** Steps through the events by key, and holds each line on the page against the printed one. */
  async function assertSameLog(page, log) {
    await page.keyboard.press("Home");
    for (const { line } of log) {
      assert.equal(await page.$eval(".log li:last-child", (item) => item.title), line);
      await page.keyboard.press("ArrowRight");
    }
  }

  before(async () => {
    writeFileSync(join(folder, "mazes.yaml"), MAZES);
    replan("run", join(folder, "mazes.yaml"), "--out", mazes);
    browser = await launch();
  });

  after(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
  });

  it("plays two agents in a maze to the ends that are stored", async () => {
    const rows = rowsOf(mazes);
    const row = rows.find((r) => r.agent === MARKUP && r.success === "true" && Number(r.dropped_plans) > 0);
    const twin = rows.find((r) => r.agent === "greedy" && r.seed === row.seed && r.map === row.map);
    const { page, faults } = await open(mazes, row.episode, "--versus", "greedy");
    const standsOn = (word) =>
      page.$eval(
        "section",
        (section, text) => {
          const label = [...section.querySelectorAll(".label")].find((one) => one.textContent === text);
          const place = `translate(${label.getAttribute("x")} ${label.getAttribute("y")})`;
          return section.querySelector(".agent").getAttribute("transform") === place;
        },
        word,
      );
    assert.deepEqual(await texts(page, "h2"), [MARKUP, "greedy"]);

    await scrub(page, 1000);
    assert.deepEqual(await texts(page, ".status"), [row.outcome, twin.outcome]);
    assert.ok(await standsOn("goal"));

    await page.keyboard.press("Home");
    assert.ok(await standsOn("start"));
    assert.equal(await count(page, '[data-title^="door"].off'), 0);
    await page.keyboard.press("d");
    assert.match(await term(page, "Last dropped"), /^at [\d.]+ s: \w/);

    const slider = await (await page.$("#scrubber")).boundingBox();
    await page.mouse.click(slider.x + slider.width / 2, slider.y + slider.height / 2);
    const half = Math.max(row.elapsed, twin.elapsed) / 2;
    assert.ok(Math.abs((await clock(page)) - half) < 0.02 * half);

    await page.hover("section:last-child .handle");
    assert.ok((await count(page, "section:last-child .links line")) > 0);
    assert.match((await texts(page, ".caption"))[1], /^button \w+ \w+; (opens|closes)/);

    await page.select("#speed", "30");
    await page.keyboard.press("Space");
    await page.waitForFunction(() => document.querySelector("#play").textContent === "Play");
    assert.deepEqual(await texts(page, ".status"), [row.outcome, twin.outcome]);
    assert.deepEqual(faults, []);
  });

  it("has the printed log, gives Space to a focused button and follows its address", async () => {
    const row = rowsOf(mazes).find((r) => r.agent === MARKUP && r.class === "dim");
    const { page, faults, log } = await open(mazes, row.episode);
    // Every door is closed at first, and those out of sight are taken to be open.
    const unseen = await page.$$eval(".unseen", (all) => all.map((door) => door.dataset.title.slice("door ".length)));
    assert.equal(log[0].line, `start [wrongly believes ${unseen.join(", ")} open]`);
    await assertSameLog(page, log.slice(0, 25));

    await page.keyboard.press("Home");
    await page.focus("#forward");
    await page.keyboard.press("Space");
    assert.equal(await count(page, ".log li"), 2);
    assert.deepEqual(await texts(page, "#play"), ["Play"]);

    for (const time of [1.25, 0]) {
      await page.evaluate((t) => (location.hash = `t=${t}`), time);
      await page.waitForFunction((t) => parseFloat(document.querySelector("#clock").value) === t, {}, time);
    }
    assert.deepEqual(faults, []);
  });

  it("fits large mazes to the screen, and zooms and pans both", async () => {
    const row = rowsOf(mazes).find((r) => r.agent === MARKUP && r.class === "large");
    const { page, faults } = await open(mazes, row.episode, "--versus", "greedy");
    assert.match((await texts(page, ".why"))[0], /^Time ran out: the agent is in [A-M]\d+, and /);
    for (const [width, least] of [[390, 340], [700, 620], [1600, 670]]) {
      await page.setViewport({ width, height: 1000 });
      const box = await (await page.$(".scene")).boundingBox();
      assert.ok(Math.min(box.width, box.height) >= least, `${box.width} by ${box.height} at ${width}`);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }

    const [whole] = await views(page);
    await page.mouse.move(400, 600);
    await page.mouse.wheel({ deltaY: -200 });
    await page.waitForSelector(".zoomed");
    const [near, other] = await views(page);
    assert.ok(near[2] < whole[2]);
    assert.deepEqual(other, near);
    await page.mouse.down();
    await page.mouse.move(300, 600, { steps: 2 });
    await page.mouse.up();
    const [, dragged] = await views(page);
    assert.ok(dragged[0] > near[0]);

    await page.keyboard.press("ArrowLeft");
    assert.ok((await views(page))[1][0] < dragged[0]);
    await page.keyboard.press("+");
    assert.ok((await views(page))[1][2] < near[2]);
    await page.keyboard.press("n");
    assert.match((await texts(page, ".caption"))[0], /^button /);
    await page.keyboard.press("0");
    assert.deepEqual(await views(page), [whole, whole]);
    await page.click("#zoom-in");
    assert.equal(await count(page, ".zoomed"), 2);
    assert.deepEqual(faults, []);
  });

  it("shows a PDDL world by its facts", async () => {
    const run = join(folder, "pddl");
    replan("run", join(ROOT, "domains/deliveries/experiment.yaml"), "--out", run, "--shard", "1/100");
    const row = rowsOf(run).find((r) => r.success === "true" && Number(r.planner_calls) > 0);
    const { page, faults } = await open(run, row.episode);
    const atFirst = await texts(page, ".facts li");
    await scrub(page, 1e6);
    assert.deepEqual(await texts(page, ".status"), ["success"]);
    assert.notDeepEqual(await texts(page, ".facts li"), atFirst);
    assert.ok((await count(page, ".lane .true")) > 0);
    assert.equal(await count(page, ".scene"), 0);
    assert.deepEqual(faults, []);
  });

  const reasons = { creature: /^The creature (starves|collapses)/, skirmish: /^The guard is killed/ };
  for (const [game, reason] of Object.entries(reasons)) {
    it(`follows the brain's own plan in ${game}, and says why it lost`, async () => {
      const run = join(folder, game);
      replan("run", game, "--out", run, "--shard", "1/50");
      const row = rowsOf(run).find((r) => r.outcome === "failure" && Number(r.planner_calls) > 5);
      const { page, faults, log } = await open(run, row.episode);
      assert.equal(await count(page, ".grid .self"), 1);
      assert.ok((await count(page, ".lane .curve")) > 1);
      assert.match((await texts(page, ".why"))[0], reason);

      // Just after an order to the body, in steps that take a while.
      const lasts = (i) => log[i + 1].time > log[i].time + 0.01;
      const orders = [...log.keys()].filter((i) => log[i].line.startsWith("finishes ") && lasts(i));
      assert.ok(orders.length > 10);
      for (const i of orders.filter((_, n) => n % Math.ceil(orders.length / 15) === 0)) {
        const last = (start) => log.slice(0, i).findLast(({ line }) => start.test(line)).line;
        await scrub(page, log[i].time + 0.002);
        assert.equal((await texts(page, ".status"))[0], log[i].line.match(/^finishes ([^:]*)/)[1]);
        assert.equal(`goal: ${await term(page, "Goal")}`, last(/^goal: /));
        const doing = last(/^(performs|moves into range for) /);
        assert.equal((await term(page, "Step")).replace(/^\d+ of \d+: /, ""), doing);
        assert.ok((await term(page, "Plan")).startsWith(doing.match(/'(.*)'/)[1]));
      }
      assert.deepEqual(faults, []);
    });
  }

  it("draws a plugin's scene, with belief beside truth", async () => {
    const plugin = join(folder, "cellar");
    const jar = join(folder, "cellar.jar");
    const built = ["config", "planning", "worlds"].map((module) => join(ROOT, "harness", module, "target/classes"));
    cpSync(join(ROOT, "harness/cli/src/test/resources/cellar"), plugin, { recursive: true });
    const classes = process.env.REPLAN_CLASSPATH ?? built.join(delimiter);
    execFileSync("javac", ["-proc:none", "-cp", classes, join(plugin, "Cellar.java")]);
    execFileSync("jar", ["--create", "--file", jar, "-C", plugin, "."]);
    // One of its episodes ends in an error, so the exit code is not 0.
    spawnSync(LAUNCHER, ["run", join(plugin, "study.yaml"), "--plugin", jar, "--out", join(plugin, "run")]);
    const report = await browser.open(join(plugin, "run/report.html"));
    assert.match(paste((await texts(report.page, ".command code"))[0]), /The replay is /);
    const { page, faults, log } = await open(join(plugin, "run"), 1, "--plugin", jar);
    assert.match((await texts(page, "header p")).join(), /leak 1, .*Measures: depth 6 cm/);
    await assertSameLog(page, log);

    await scrub(page, 2.1);
    assert.deepEqual(await texts(page, ".gauge text"), ["water 2 (believes 0)"]);
    assert.deepEqual(await texts(page, ".label.unseen"), ["</script><b>deep</b>"]);
    assert.ok((await texts(page, ".beliefs li")).includes("believes water = 0, but it is 2"));
    assert.equal(await count(page, ".sprite .imagined"), 1);
    assert.equal(await count(page, ".curve.believed"), 2);
    await page.select("#view", "belief");
    assert.deepEqual(await texts(page, ".gauge text"), ["water 0"]);
    assert.equal(await count(page, ".label.off"), 1);

    await page.select("#view", "both");
    await scrub(page, 4.6);
    assert.deepEqual(await texts(page, ".gauge text"), ["water 4"]);
    assert.equal(await count(page, ".beliefs li, .imagined"), 0);
    assert.deepEqual(faults, []);
  });
});
