// Starts headless Chromium: the program that CHROMIUM names, or else the first one on PATH.
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

function program() {
  const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error("Chromium was not found; install it or set CHROMIUM");
  return found;
}

export async function launch() {
  const profile = mkdtempSync(join(tmpdir(), "replan-chromium-"));
  const browser = await puppeteer.launch({
    executablePath: program(),
    pipe: true,
    ignoreDefaultArgs: true,
    timeout: 180_000,
    args: [
      "--headless",
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--remote-debugging-pipe",
      `--user-data-dir=${profile}`,
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
      "about:blank",
    ],
  });
  return {
    /** Opens a file, and lists each console message, exception and other request as a fault. */
    async open(file, hash = "", height = 900) {
      const url = pathToFileURL(file).href;
      const page = await browser.newPage();
      const faults = [];
      page.setDefaultTimeout(120_000);
      page.on("console", (message) => faults.push(`console: ${message.text()}`));
      page.on("pageerror", (error) => faults.push(`exception: ${error.message}`));
      page.on("request", (request) => {
        if (!request.url().startsWith(url) && !request.url().startsWith("data:")) {
          faults.push(`request: ${request.url()}`);
        }
      });
      await page.setViewport({ width: 1200, height });
      await page.goto(url + hash);
      return { page, faults };
    },
    /** Lets pages save files into a folder. */
    async saveInto(downloadPath) {
      const session = await browser.target().createCDPSession();
      await session.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath });
    },
    async close() {
      await browser.close();
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

export const texts = (page, selector) => page.$$eval(selector, (all) => all.map((one) => one.textContent));
