import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import type { Page } from "playwright-core";

import { choose, folder, inPage, jounce, numberIn, picture, runScenario, scrub, shipped, text, write } from "./support";

const ground = { name: "ground", shape: { type: "plane" }, fixed: true };
const ball = { name: "ball", shape: { type: "sphere", radius: 0.1 }, mass: 1, position: [0, 0, 1] };
const near = (found: number, wanted: number, within: number) =>
  assert.ok(Math.abs(found - wanted) <= within, `${found} is not within ${within} of ${wanted}`);
const legend = (title: string, label: string) =>
  `figure:has(h3:text-is("${title}")) button:has-text("${label}") output`;

async function drag(page: Page, selector: string, from: number, to: number) {
  await page.locator(selector).first().scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await page.locator(selector).first().boundingBox())!;
  await page.mouse.move(x + from * width, y + height / 2);
  await page.mouse.down();
  if (to !== from) await page.mouse.move(x + to * width, y + height / 2, { steps: 2 });
  await page.mouse.up();
  await page.mouse.move(0, 0);
}

jounce(["run", shipped("barrier"), "--report"]);

test("the verdict and the limits are those of jounce analyze", async () => {
  const answer = JSON.parse(jounce(["analyze", "barrier.h5", "--json"]));
  jounce(["report", "barrier.h5", "-o", "strict.html", "--max", "car_cabin.hic15=1"]);
  await inPage("strict.html", async (page) => {
    assert.match(await text(page, ".verdict.pass"), /can be trusted[^]*Ledger error[^]*Deepest overlap/);
    assert.match(await text(page, ".criteria.fail"), /1 of 2 limits not met[^]*peak_g[^]*CFC 60[^]*hic15/);
    near(await numberIn(page, ".criteria td.number"), answer.limits[0].value, 0.01);
    assert.match(await text(page, ".settings"), /rk4[^]*automatic/);
    assert.match(await text(page, ".plot.crush"), /barrier_force against car_crush/);
  });
});

test("a peak on an automatic stiffness is not said to be trusted", async () => {
  jounce(["run", shipped("dominoes"), "--set", "duration=0.3", "-o", "toppled.h5", "--report"]);
  await inPage("toppled.html", async (page) => {
    assert.match(await text(page, ".verdict.unknown"), /not the peak force[^]*state a stiffness/);
  });
});

test("each control changes the picture", () =>
  inPage("barrier.html", async (page) => {
    const controls = {
      scrub: () => scrub(page, 0.4),
      orbit: () => drag(page, ".scene canvas", 0.3, 0.4),
      colour: () => choose(page, "Colour", "speed"),
      load: () => choose(page, "Colour", "load"),
      // The barrier starts see-through, since the car goes into it.
      opaque: () => choose(page, "See through", "none"),
      arrows: () => page.getByLabel("Forces").uncheck(),
      view: () => page.getByRole("button", { name: "top" }).click(),
      cut: () => choose(page, "Cut", "x"),
    };
    let before = await picture(page);
    assert.ok(before === (await picture(page)), "the picture changes by itself");
    for (const [name, use] of Object.entries(controls)) {
      await use();
      const now = await picture(page);
      assert.ok(now !== before, `${name} changed nothing`);
      before = now;
    }
  }));

test("the replay and the plots share one clock", async () => {
  runScenario("fall", { duration: 0.4, bodies: [ground, ball] });
  await inPage("fall.html", async (page) => {
    await scrub(page, 0.5);
    assert.equal(await text(page, ".time"), "200.0 ms");
    near(await numberIn(page, legend("Energy ledger", "kinetic")), 0.5 * (9.81 * 0.2) ** 2, 1e-3);

    await picture(page);
    await drag(page, ".scene canvas", 0.05, 0.05);
    assert.ok(await page.locator("section.body").isHidden());
    await choose(page, "Follow", "scene");
    await page.getByRole("button", { name: "side" }).click();
    await picture(page);
    await drag(page, ".scene canvas", 0.5, 0.5);
    assert.equal(await text(page, "section.body h2"), "ball");
    near(await numberIn(page, legend("Velocity", "speed")), 9.81 * 0.2, 1e-3);

    await drag(page, ".u-over", 0.75, 0.75);
    near(await numberIn(page, ".time"), 300, 0.1);
    await drag(page, ".u-over", 0.25, 0.5);
    await drag(page, ".ledger .u-over", 0.5, 0.5);
    near(await numberIn(page, ".time"), 150, 0.1);
    await page.keyboard.press("ArrowRight");
    near(await numberIn(page, ".time"), 160, 0.1);

    await choose(page, "Speed", "0.01");
    const start = Date.now();
    await page.getByRole("button", { name: "Play" }).click();
    await page.waitForFunction(() => parseFloat(document.querySelector(".time")!.textContent!) > 161);
    await page.getByRole("button", { name: "Pause" }).click();
    assert.ok((await numberIn(page, ".time")) <= 160.1 + 0.01 * (Date.now() - start));
  });
});

test("a measured channel lies over the simulated one", async () => {
  const rows = Array.from({ length: 1501 }, (_, i) => `${i / 1e4},${-250 * Math.sin((Math.PI * i) / 1500)},0,0`);
  write("test.csv", ["time,ax,ay,az", ...rows].join("\n"));
  jounce(["report", "barrier.h5", "-o", "compared.html", "--compare", "test.csv", "--cfc", "60"]);
  await inPage("compared.html", async (page) => {
    await scrub(page, 0.5);
    near(await numberIn(page, '.comparison button:has-text("measured") output'), -250 / 9.80665, 0.02);
    assert.match(await text(page, ".comparison"), /CFC 60, rated/);
    assert.match(await text(page, ".ratings"), /car_cabin, x/);
  });
});

test("names stay text", async () => {
  const name = `<!--<script><img src=x onerror=alert(1)>"'&amp;\\ \u2028 车 مركبة 🚗`;
  const closing = `</script><script>alert(2)</script>${name}`;
  runScenario("names", {
    name: closing,
    duration: 0.05,
    materials: { [closing]: { density: 1 } },
    bodies: [ground, { ...ball, name: closing }, { ...ball, name: "__proto__", position: [1, 0, 1] }],
    joints: [{ type: "ball", bodies: ["world", "__proto__"], point: [1, 0, 2] }],
    springs: [{ bodies: ["world", closing], points: [[0, 0, 2], ball.position], stiffness: 10 }],
    sensors: [name, "__proto__"].map((sensor) => ({ name: sensor, type: "accelerometer", body: closing })),
    limits: [{ sensor: name, criterion: "peak_g", max: 5 }],
  });
  await inPage("names.html", async (page) => {
    await page.getByLabel("Body", { exact: true }).fill(closing);
    for (const selector of ["h1", "section.body h2"]) assert.equal(await page.textContent(selector), closing);
    assert.deepEqual(await page.locator(".sensor h3").allTextContents(), [name, "__proto__"]);
    assert.equal(await page.locator("img, script").count(), 3);
    const linked = await picture(page);
    await page.getByLabel("Links").uncheck();
    assert.ok(linked !== (await picture(page)));
  });
});

test("a run that stopped says so, also without WebGL", async () => {
  const tooStiff = { integrator: { dt: 0.01 }, contact: { stiffness: 1e9 } };
  runScenario("stopped", { duration: 1, ...tooStiff, bodies: [ground, ball] }, 1);
  const withoutWebGL = `{
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind) {
      return kind === "2d" ? getContext.call(this, kind) : null;
    };
  }`;
  const use = async (page: Page) => {
    assert.match(await text(page, ".verdict.fail"), /Not to be trusted[^]*Finished\s+No/);
    assert.match(await text(page, ".scene"), /needs WebGL/);
    await scrub(page, 0.5);
    assert.ok((await numberIn(page, legend("Energy ledger", "kinetic"))) > 1);
  };
  await inPage("stopped.html", use, withoutWebGL);
});

test("10,000 bodies are thinned to under 50 MB, and play", async () => {
  const repeat = { count: [25, 20, 20], step: [0.5, 0.5, 0.5] };
  const box = { ...ball, shape: { type: "box", size: [0.2, 0.2, 0.2] }, repeat };
  runScenario("crowd", { duration: 0.15, output: { rate: 1000 }, bodies: [box] });
  assert.ok(statSync(join(folder, "crowd.html")).size < 50e6);
  await inPage("crowd.html", async (page) => {
    assert.match(await text(page, ".thinning"), /thinned to \d+ of 151 frames/);
    const before = await picture(page);
    await page.keyboard.press("Space");
    await page.waitForFunction(() => parseFloat(document.querySelector(".time")!.textContent!) > 10);
    await page.keyboard.press("Space");
    assert.ok(before !== (await picture(page)));
  });
});
