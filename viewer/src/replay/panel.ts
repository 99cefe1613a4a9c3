// The replay's card. Without WebGL it still has the clock's controls and the search for a body.
import type { Clock } from "../clock";
import type { RunData } from "../data";
import { element } from "../dom";
import { counted } from "../numbers";
import type { BodyPanel } from "../sections/body";
import type { Motion } from "./motion";
import { Replay } from "./replay";
import { sceneTools, viewpointTools } from "./tools";
import { transport } from "./transport";
import { View } from "./view";

function bodySearch({ names }: Motion, picked: BodyPanel): HTMLElement {
  const input = Object.assign(element("input"), { type: "search", placeholder: "Find a body" });
  const list = Object.assign(element("datalist"), { id: "body-names" });
  const suggest = () => {
    const matches = names.filter((name) => name.includes(input.value)).slice(0, 100);
    list.replaceChildren(...matches.map((name) => new Option(name)));
  };
  input.ariaLabel = "Body";
  input.setAttribute("list", list.id);
  input.addEventListener("focus", suggest);
  input.addEventListener("input", () => {
    suggest();
    if (names.includes(input.value)) picked.select(names.indexOf(input.value));
  });
  return element("span", "search", input, list);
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
}
