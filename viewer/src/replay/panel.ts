// The replay's card. Without WebGL it still has the clock's controls and the search for a body.
import type { Clock } from "../clock";
import type { RunData } from "../data";
import { button, element } from "../dom";
import { blankPicture, printAs, savePicture, typeface } from "../files";
import { findNames } from "../names";
import { counted, measure } from "../numbers";
import type { BodyPanel } from "../sections/body";
import type { Motion } from "./motion";
import { Replay } from "./replay";
import { sceneTools, viewpointTools } from "./tools";
import { transport } from "./transport";
import { View } from "./view";

function bodySearch({ names }: Motion, picked: BodyPanel): HTMLElement {
  const input = Object.assign(element("input"), { type: "search", placeholder: "Find a body" });
  const list = Object.assign(element("datalist"), { id: "body-names" });
  const answer = Object.assign(element("small"), { role: "status" });
  const suggest = () => {
    const { found, named } = findNames(names, input.value);
    list.replaceChildren(...found.slice(0, 100).map((body) => new Option(names[body])));
    answer.textContent = found.length === 0 ? "No body has that in its name." : "";
    return input.value.trim() ? { named, first: found[0] ?? -1 } : { named: -1, first: -1 };
  };
  const select = (body: number) => body >= 0 && picked.select(body);
  input.ariaLabel = "Body";
  input.setAttribute("list", list.id);
  input.addEventListener("focus", suggest);
  input.addEventListener("input", () => select(suggest().named));
  input.addEventListener("keydown", ({ key }) => {
    const { named, first } = suggest();
    if (key === "Enter") select(named >= 0 ? named : first);
  });
  return element("span", "search", input, list, answer);
}

/** With what it shows written under it. */
function captioned(scene: HTMLCanvasElement, caption: string): HTMLCanvasElement {
  const line = Math.max(scene.width / 50, 14);
  const pen = blankPicture(scene.width, Math.ceil(scene.height + 2 * line));
  pen.drawImage(scene, 0, 0);
  pen.font = typeface(line);
  pen.fillText(caption, line / 2, scene.height + 1.35 * line, scene.width - line);
  return pen.canvas;
}

function thinning({ frames, replay }: RunData, motion: Motion): string {
  const notes = [];
  if (motion.isThinned) {
    notes.push(
      `The replay is thinned to ${motion.time.length.toLocaleString("en")} of ${counted(frames, "frame")}, with the hardest contact among them.`,
      "Speeds and loads keep their peaks: each is the greatest around its frame.",
    );
  }
  if (replay && replay.mostArrows < replay.mostPairs)
    notes.push(`Arrows are thinned to the strongest ${counted(replay.mostArrows, "force")} of each frame.`);
  return notes.join(" ");
}

function pickOnClick(canvas: HTMLCanvasElement, replay: Replay, picked: BodyPanel) {
  let pressed = [0, 0];
  canvas.addEventListener("pointerdown", ({ clientX, clientY }) => (pressed = [clientX, clientY]));
  canvas.addEventListener("click", (event) => {
    if (Math.hypot(event.clientX - pressed[0], event.clientY - pressed[1]) < 5) picked.select(replay.pick(event));
  });
}

export function addReplay(stage: HTMLElement, data: RunData, motion: Motion, clock: Clock, picked: BodyPanel) {
  const canvas = element("canvas");
  const key = element("div", "key");
  const scene = element("div", "scene", canvas, key);
  const tools = element("div", "bar tools", bodySearch(motion, picked));
  const note = thinning(data, motion);
  stage.append(transport(data, motion, clock), scene, tools);
  if (note) stage.append(element("p", "muted thinning", note));

  const context = canvas.getContext("webgl2", { antialias: true });
  if (!context) {
    stage.classList.add("flat");
    scene.replaceChildren(element("p", "muted", "The 3D replay needs WebGL 2, which this browser does not offer."));
    return;
  }
  const replay = new Replay(new View(canvas, context), motion, clock, data);
  tools.prepend(...sceneTools(replay, motion, picked, key));
  scene.append(viewpointTools(replay), replay.view.triad.element);
  pickOnClick(canvas, replay, picked);
  const title = () => `${data.scenario.name || data.file}, at ${measure(clock.time, "s", 4)}`;
  const picture = () =>
    replay.view.drawAt(1600, (drawn) =>
      captioned(drawn, [title(), ...Array.from(key.children, (entry) => entry.textContent)].join("  ·  ")),
    );
  tools.append(button("PNG", () => savePicture(title(), picture()), "Save the picture"));
  printAs(stage, picture);
}
