// What an analyst does to take figures out of a report.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import type { Page } from "playwright-core";

import { drag, folder, inPage, jounce, near, numberIn, shipped, text } from "./support";

jounce(["run", shipped("barrier"), "-o", "quoted.h5"]);
jounce(["report", "quoted.h5", "--max", "car_cabin.peak_x_g@180=30"]);
const answer = JSON.parse(jounce(["analyze", "quoted.h5", "--json", "--cfc", "180"])).channels;

async function saved(page: Page, within: string, kind: string): Promise<Buffer> {
  const download = page.waitForEvent("download");
  await page.locator(within).first().getByRole("button", { name: kind }).click();
  return readFileSync(await (await download).path());
}

test("a failed limit comes first, by its magnitude, and leads to its plot and time", () =>
  inPage("quoted.html", async (page) => {
    assert.match(await text(page, ".criteria tbody tr"), /fail[^]*\s3\d\.?\d* g along −x\s+≤ 30 g/);
    await page.getByRole("button", { name: "car_cabin: peak_x_g" }).click();
    near(await numberIn(page, ".time"), 1000 * answer.car_cabin.details.peak_x_g.window[0], 0.1);
    assert.match(await text(page, "figure:focus-within"), /car_cabin[^]*CFC 180/);
    near(await numberIn(page, "figure:focus-within button output"), answer.car_cabin.peak_x_g, 0.01);
    assert.match(await text(page, ".leading"), /delta_v(?![^]*hic)/);
    assert.match(await text(page, ".vehicles"), /front, 1.84 m wide/);

    const search = page.getByLabel("Body", { exact: true });
    await search.fill(" Car Body");
    assert.equal(await text(page, "section.body h2"), "car_body");
    await search.fill("lorry");
    assert.match(await text(page, ".search"), /No body/);
  }));

test("a plot states its peak, zooms by mouse, keys and touch, and is saved", () =>
  inPage("quoted.html", async (page) => {
    const area = page.locator(".crush .u-over");
    const greatest = async () =>
      Number(/greatest crush ([\d.]+) mm/.exec((await area.getAttribute("aria-label"))!)![1]);
    const whole = await greatest();
    near(whole, 1000 * answer.car_crush.true_peak, 0.1);
    await area.hover();
    assert.match(await text(page, ".crush .legend"), /crush\s+[\d.]+ mm\s+force\s+[\d.]+ kN/);

    const touch = await page.context().newCDPSession(page);
    const pinch = async () => {
      const { x, y, width } = (await area.boundingBox())!;
      const fingers = (apart: number) => [-1, 1].map((side) => ({ x: x + width / 2 + side * apart, y: y + 50 }));
      await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(30) });
      await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(90) });
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    for (const zoom of [() => drag(page, ".crush .u-over", 0.2, 0.6), () => area.press("+"), pinch]) {
      await zoom();
      await page.locator(".crush").getByRole("button", { name: "Reset" }).waitFor();
      assert.ok((await greatest()) < 0.8 * whole);
      await page.locator(".crush").getByRole("button", { name: "Reset" }).click();
      assert.equal(await greatest(), whole);
    }

    const [heading, ...rows] = (await saved(page, ".crush", "CSV")).toString().trim().split("\n");
    assert.equal(heading, '"time (s)","crush (m)","force (N)"');
    near(Math.max(...rows.map((row) => Number(row.split(",")[1]))), whole / 1000, 1e-4);
    // A blank picture of this size takes under 15 kB.
    for (const within of [".crush", ".tools"]) assert.ok((await saved(page, within, "PNG")).length > 30_000, within);
  }));

test("it prints whole and without controls, from any width", async () => {
  for (const width of [390, 880]) {
    const use = async (page: Page) => {
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      assert.ok(await page.locator(".criteria .table").evaluate((one) => one.scrollWidth <= one.clientWidth));
      const path = join(folder, "quoted.pdf");
      await page.pdf({ path, format: "A4" });
      const read = (tool: string, ...more: string[]) => execFileSync(tool, more, { encoding: "utf8" });
      assert.match(read("pdftotext", path, "-"), /^(?![^]*(Play|PNG|Find a body))[^]*not met[^]*Force against crush/);
      const pictures = read("pdfimages", "-list", path)
        .split("\n")
        .map((line) => line.trim().split(/\s+/))
        .filter((cells) => cells[2] === "image");
      assert.equal(pictures.length, (await page.locator("figure").count()) + 1);
      for (const cells of pictures) {
        assert.ok((25.4 * Number(cells[3])) / Number(cells[12]) < 187, "wider than the paper's 186 mm");
        assert.ok(cells[14].endsWith("K") && parseFloat(cells[14]) > 8, "blank");
      }
    };
    await inPage("quoted.html", use, "", width);
  }
});
