// Takes the pictures in docs/images: node screenshot.mjs PAGE[#t=SECONDS] PICTURE.png HEIGHT
import { resolve } from "node:path";
import { launch } from "./browser.mjs";

const [address, path, height] = process.argv.slice(2);
const [file, hash = ""] = address.split(/(?=#t=)/);
const browser = await launch();
try {
  const { page } = await browser.open(resolve(file), hash, Number(height));
  await page.addStyleTag({ content: "html { scrollbar-width: none; }" });
  await page.waitForFunction(() => !document.querySelector("#tracks:empty"));
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await page.screenshot({ path });
} finally {
  await browser.close();
}
