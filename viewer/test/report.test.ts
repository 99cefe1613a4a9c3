import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import type { Page } from "playwright-core";

import "./quoting";
import {
  choose,
  drag,
  folder,
  inPage,
  jounce,
  legend,
  near,
  numberIn,
  picture,
  runScenario,
  scrub,
  shipped,
  text,
  write,
} from "./support";

const ground = { name: "ground", shape: { type: "plane" }, fixed: true };
const ball = { name: "ball", shape: { type: "sphere", radius: 0.1 }, mass: 1, position: [0, 0, 1] };

jounce(["run", shipped("barrier"), "--report"]);

test("the verdict and the limits are those of jounce analyze", async () => {
  const answer = JSON.parse(jounce(["analyze", "barrier.h5", "--json"]));
  jounce(["report", "barrier.h5", "-o", "strict.html", "--max", "car_cabin.hic15=1"]);
  await inPage("strict.html", async (page) => {
    assert.match(await text(page, ".verdict.pass"), /can be trusted[^]*Ledger error[^]*Deepest overlap/);
    assert.match(await text(page, ".criteria.fail"), /1 of 2 limits not met[^]*hic15[^]*peak_g[^]*CFC 60/);
    near(await numberIn(page, ".criteria tr:last-child td.number"), answer.limits[0].value, 0.01);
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
      arrows: () => page.getByLabel("Forces", { exact: true }).uncheck(),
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

const point = (name: string, position: number[], mass = 1) => ({ name, mass, inertia: [1, 1, 1], position });
const onWorld = (type: string, body: string, at: number[], more: object = {}) => {
  return { name: type, type, bodies: ["world", body], point: at, axis: [0, 0, 1], ...more };
};
const rowOf = (page: Page, section: string, name: string) =>
  page.locator(`${section} tr:has(td :text-is("${name}"), td:text-is("${name}"))`).first().textContent();

test("the joints' table, plots and settings tell what they did", async () => {
  const name = "<img src=x onerror=alert(1)>";
  runScenario("machine", {
    duration: 1,
    gravity: [0, 0, -10],
    bodies: [point("cab", [0, 0, 0], 2), point("wheel", [1, 0, 0]), point("puck", [2, 0, 0]), point("lamp", [3, 0, 0])],
    joints: [
      onWorld("slider", "cab", [0, 0, 0], { damping: 4, motor: { velocity: 0.5 } }),
      onWorld("hinge", "wheel", [1, 0, 0], { name, limits: [-9, 9], holding: { stiffness: 1e5 } }),
      onWorld("planar", "puck", [2, 0, 0], { start: { velocity: [0.1, 0.2, 3] } }),
      onWorld("weld", "lamp", [3, 0, 0], { break_force: 5 }),
    ],
    couplings: [{ joints: ["slider", name], ratio: -4 }],
  });
  await inPage("machine.html", async (page) => {
    assert.match((await rowOf(page, ".joints", "slider"))!, /0 to 500 mm0.5 m\/s22 N20 N0 N m1 J11 J–$/);
    assert.match((await rowOf(page, ".joints", name))!, /hinge−2 to 0 rad2 rad\/s–/);
    assert.match((await rowOf(page, ".joints", "planar"))!, /x 0 to 100 mmy 0 to 200 mmangle 0 to 3 rad/);
    assert.match((await rowOf(page, ".joints", "weld"))!, /weld–––.*0 s$/);
    assert.match((await rowOf(page, ".settings", "slider"))!, /rigid; damper 4 N s\/m; motor: velocity 0.5 m\/s$/);
    const bushing = /bushing: stiffness 100 kN\/m, rigid in rotation; limits: −9 rad to 9 rad, automatic stiffness$/;
    assert.match((await rowOf(page, ".settings", name))!, bushing);
    assert.ok((await rowOf(page, ".settings", "coupling"))!.endsWith(`${name} = −4 × slider`));

    await scrub(page, 0.5);
    near(await numberIn(page, legend("Joint position", "travel")), 250, 0.1);
    near(await numberIn(page, legend("Joint energy", "work")), 5.5, 0.01);
    await page.getByRole("button", { name: "planar" }).click();
    near(await numberIn(page, legend("Joint position", "angle")), 1.5, 1e-3);
    near(await numberIn(page, legend("Joint force", "z")), 10, 1e-3);
    await page.getByLabel("Joint", { exact: true }).fill(name);
    assert.equal(await page.textContent(".chosen"), name);
    assert.equal(await page.locator("img").count(), 0);
  });
});

/** The share of the pixels that differ much between two pictures. */
const difference = (page: Page, pictures: string[]) =>
  page.evaluate(async (addresses) => {
    const [one, other] = await Promise.all(
      addresses.map(async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d")!;
        context.drawImage(image, 0, 0);
        return context.getImageData(0, 0, image.width, image.height).data;
      }),
    );
    return one.filter((value, i) => Math.abs(value - other[i]) > 40).length / one.length;
  }, pictures);

test("a mechanism that 'start' poses looks like one that is written in that pose", async () => {
  const shape = { type: "box", size: [0.1, 0.1, 0.1] };
  const arm = (x: number, z: number, degrees: number, start: object) => ({
    duration: 0,
    bodies: [{ name: "arm", shape, mass: 1, position: [x, 0, z], orientation: { axis: [0, 1, 0], degrees } }],
    joints: [onWorld("hinge", "arm", [0, 0, 0], { axis: [0, 1, 0], start })],
    springs: [
      {
        bodies: ["world", "arm"],
        points: [
          [0, 0, -0.5],
          [x, 0, z],
        ],
        stiffness: 1,
      },
    ],
  });
  const posed = arm(0, 1, 0, { position_degrees: 90 });
  const scenes = { written: arm(1, 0, 90, {}), posed, bare: { ...posed, springs: [] } };
  const pictures: string[] = [];
  for (const [name, scene] of Object.entries(scenes)) {
    runScenario(name, scene);
    await inPage(`${name}.html`, async (page) => {
      pictures.push(await picture(page));
      if (pictures.length > 1) assert.equal((await difference(page, pictures.slice(-2))) < 1e-4, name === "posed");
    });
  }
});

test("each type of joint has a symbol of its own", async () => {
  const more = new Map<string, object>([
    ["screw", { lead: 0.01 }],
    ["universal", { second_axis: [1, 0, 0] }],
    ["distance", { second_point: [0, 0, -0.5] }],
  ]);
  const pictures = new Set<string>();
  const types = ["ball", "hinge", "slider", "weld", "screw", "universal", "cylindrical", "planar", "distance"];
  for (const type of types) {
    const joints = [onWorld(type, "bob", [0, 0, 0], more.get(type))];
    runScenario("symbol", { duration: 0, bodies: [point("bob", [0, 0, -1])], joints });
    await inPage("symbol.html", async (page) => void pictures.add(await picture(page)));
  }
  assert.equal(pictures.size, types.length);
});

test("a body without a shape is framed, marked, picked and found", async () => {
  runScenario("ghost", { duration: 0.1, gravity: [0, 0, 0], bodies: [point("ghost", [7.3, 0, 2.4], 3)] });
  await inPage("ghost.html", async (page) => {
    const marked = await picture(page);
    await drag(page, ".scene canvas", 0.5, 0.5);
    assert.match(await text(page, "section.body header"), /ghost\s+3 kg/);
    await page.getByRole("button", { name: "Hide or show" }).click();
    await page.getByRole("button", { name: "Close" }).click();
    assert.ok(marked !== (await picture(page)));
    await page.getByLabel("Body", { exact: true }).fill("ghost");
    near(await numberIn(page, legend("Position", "along z")), 2.4, 1e-3);
  });
});

test("a dent, an airbag and a broken joint show as the run goes on, though nothing moves", async () => {
  const still = { duration: 0.1, gravity: [0, 0, 0], output: { rate: 1000 } };
  const bag = { body: "world", point: [0, 0, 1], direction: [1, 0, 0], depth: 0.2, diameter: 0.2, time: 0.02 };
  const block = { name: "block", shape: { type: "box", size: [1, 1, 1] }, fixed: true, material: "soft" };
  const scenes = {
    dent: {
      materials: {
        soft: {
          curve: [
            [0, 100],
            [1, 100],
          ],
          unloading_stiffness: 1e6,
        },
      },
      bodies: [block, { ...ball, position: [0, -0.61, 0], velocity: [0, 6, 0] }],
    },
    airbag: {
      bodies: [{ ...ball, position: [-0.2, 0, 1] }],
      airbags: [
        {
          ...bag,
          inflator: [
            [0, 0.1],
            [0.03, 0.1],
          ],
        },
      ],
    },
    broken: {
      bodies: [{ ...ball, mass: 1e9 }],
      joints: [onWorld("weld", "ball", [0, 0, 1.15], { break_force: 5 })],
      loads: [
        {
          body: "ball",
          force: [
            [0, 0, 0, 0],
            [0.1, 10, 0, 0],
          ],
        },
      ],
    },
  };
  for (const [name, scene] of Object.entries(scenes)) {
    runScenario(name, { ...still, ...scene });
    await inPage(`${name}.html`, async (page) => {
      await choose(page, "See through", "none");
      await page.getByLabel("Forces", { exact: true }).uncheck();
      await page.getByLabel("Body", { exact: true }).fill("ball");
      await page.getByRole("button", { name: "Hide or show" }).click();
      const before = await picture(page);
      await scrub(page, 1);
      assert.ok(before !== (await picture(page)), name);
    });
  }
});

test("any of 5,000 joints can be found and plotted", async () => {
  const repeat = { count: [100, 50, 1], step: [1, 1, 0] };
  const joints = Array.from({ length: 5000 }, (_, i) =>
    onWorld("hinge", `wheel[${i}]`, [i % 100, Math.floor(i / 100), 0], {
      name: `axle${i}`,
      start: { velocity: i / 1000 },
    }),
  );
  runScenario("wheels", { duration: 0.02, bodies: [{ ...point("wheel", [0, 0, 0]), repeat }], joints });
  assert.ok(statSync(join(folder, "wheels.html")).size < 5e6);
  await inPage("wheels.html", async (page) => {
    assert.equal(await page.locator(".joints tbody tr").count(), 200);
    await choose(page, "Order", "speed");
    assert.equal(await text(page, ".joints td"), "axle4999");
    await page.getByLabel("Joint", { exact: true }).fill("axle4321");
    near(await numberIn(page, legend("Joint velocity", "angle")), 4.321, 1e-3);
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
