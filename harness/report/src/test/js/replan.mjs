// Calls the replan command and reads what it wrote. REPLAN names another launcher than the checkout's.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../../..", import.meta.url));
export const LAUNCHER = process.env.REPLAN ?? join(ROOT, "scripts/replan");

export const replan = (...words) => execFileSync(LAUNCHER, words.map(String), { encoding: "utf8", stdio: "pipe" });

/** Runs a line as a user would paste it, in some other folder, and returns what it printed. */
export function paste(line) {
  const env = { ...process.env, PATH: dirname(LAUNCHER) + delimiter + process.env.PATH };
  return execFileSync("sh", ["-c", line], { cwd: "/", env, encoding: "utf8", stdio: "pipe" });
}

/** Reads a CSV file in which no cell that is needed holds a comma. */
export function rowsOf(run, file = "episodes.csv") {
  const lines = readFileSync(join(run, file), "utf8").trim().split("\n");
  const [names, ...rows] = lines.map((line) => line.split(","));
  return rows.map((cells) => Object.fromEntries(names.map((name, i) => [name, cells[i]])));
}
