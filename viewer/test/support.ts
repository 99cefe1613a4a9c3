// Runs build/jounce in a folder of its own, and opens its pages from file://. Start from viewer/.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium, type Page } from "playwright-core";

export const folder = mkdtempSync(join(tmpdir(), "jounce viewer "));
export const shipped = (name: string) => resolve(`../scenarios/${name}.json`);
export const write = (name: string, text: string) => writeFileSync(join(folder, name), text);

export function jounce(parts: string[], status = 0): string {
  const run = spawnSync(resolve("../build/jounce"), parts, { cwd: folder, encoding: "utf8" });
  assert.equal(run.status, status, run.stderr);
  return run.stdout;
}

export function runScenario(name: string, scenario: object, status = 0) {
  write(`${name}.json`, JSON.stringify(scenario));
  jounce(["run", `${name}.json`, "--report"], status);
}

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--enable-unsafe-swiftshader", "--disable-quic"],
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Fails if the page logs an error, opens a dialog or asks for anything but itself. */
export async function inPage(name: string, use: (page: Page) => Promise<void>, prelude = "", width = 1100) {
  const page = await browser.newPage({ viewport: { width, height: 760 }, hasTouch: true });
  const address = pathToFileURL(join(folder, name)).href;
  const complaints: string[] = [];
  page.setDefaultTimeout(120_000);
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("dialog", (dialog) => (complaints.push(dialog.message()), dialog.dismiss()));
  page.on("request", (request) => request.url() !== address && complaints.push(request.url()));
  try {
    await page.addInitScript(keepPictures + prelude);
    await page.goto(address);
    await use(page);
    assert.deepEqual(complaints, []);
  } finally {
    await page.close();
  }
}

export const text = (page: Page, selector: string) => page.locator(selector).first().innerText();
export const numberIn = async (page: Page, selector: string) =>
  parseFloat((await text(page, selector)).replace("−", "-"));
export const choose = (page: Page, label: string, option: string) =>
  page.locator(`select[aria-label="${label}"]`).selectOption(option);
export const scrub = (page: Page, share: number) => page.getByLabel("Time", { exact: true }).fill(String(share));

/** Keeps what WebGL drew, so that `picture` can read it. */
const keepPictures = `{
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, preserveDrawingBuffer: true });
  };
}`;

export function picture(page: Page): Promise<string> {
  return page
    .locator(".scene canvas")
    .evaluate(
      (canvas: HTMLCanvasElement) =>
        new Promise<string>((done) => requestAnimationFrame(() => done(canvas.toDataURL()))),
    );
}

export const near = (found: number, wanted: number, within: number) =>
  assert.ok(Math.abs(found - wanted) <= within, `${found} is not within ${within} of ${wanted}`);
export const legend = (title: string, label: string) =>
  `figure:has(h3:text-is("${title}")) button:has-text("${label}") output`;

export async function drag(page: Page, selector: string, from: number, to: number) {
  await page.locator(selector).first().scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await page.locator(selector).first().boundingBox())!;
  await page.mouse.move(x + from * width, y + height / 2);
  await page.mouse.down();
  if (to !== from) await page.mouse.move(x + to * width, y + height / 2, { steps: 2 });
  await page.mouse.up();
  await page.mouse.move(0, 0);
}
