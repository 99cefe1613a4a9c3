// The controls of what the 3D scene shows, and its key.
import { button, checkbox, choice, element, slider } from "../dom";
import { measure } from "../numbers";
import type { BodyPanel } from "../sections/body";
import type { Look } from "./bodies";
import { type Colouring, ramp } from "./colours";
import type { Motion } from "./motion";
import { type Replay, viewpoints } from "./replay";
import { leaders } from "./survey";

const plain = (...words: string[]) => words.map((word): [string, string] => [word, word]);

function fillKey(key: HTMLElement, { colours, arrows, planes }: Replay) {
  key.replaceChildren();
  if (colours.by !== "body") {
    const bar = element("i", "ramp");
    bar.style.background = `linear-gradient(to right, ${ramp.join()})`;
    const top = measure(colours.top[colours.by], colours.by === "speed" ? "m/s" : "N");
    key.append(element("span", "", `${colours.by} 0`, bar, `≥ ${top}`));
  }
  if (arrows.group.visible && arrows.force > 0)
    key.append(
      element("span", "", element("b", "", "→ "), `up to ${measure(arrows.force, "N")}, length by square root`),
    );
  key.append(element("span", "", `grid ${measure(planes.spacing, "m")}`));
}

function cutTools(replay: Replay): HTMLElement[] {
  let axis = -1;
  const depth = slider("Depth of the cut", 0.5, (share) => replay.cutAlong(axis, share));
  depth.hidden = true;
  const axes = choice("Cut", plain("none", "x", "y", "z"), "none", (name) => {
    axis = "xyz".indexOf(name);
    depth.hidden = axis < 0;
    replay.cutAlong(axis, depth.valueAsNumber);
  });
  return [axes, depth];
}

export function sceneTools(replay: Replay, motion: Motion, picked: BodyPanel, key: HTMLElement): HTMLElement[] {
  const changed = () => {
    fillKey(key, replay);
    replay.refresh();
  };
  const layer = (label: string, { group }: { group: { visible: boolean } }) =>
    checkbox(label, group.visible, (checked) => {
      group.visible = checked;
      changed();
    });
  let following = replay.followed.length > 0 ? "scene" : "nothing";
  const follow = () => {
    const isOnBody = following === "picked body" && picked.body >= 0;
    replay.follow(following === "scene" ? leaders(motion) : isOnBody ? [picked.body] : []);
  };
  picked.onChange = () => {
    replay.colours.selected = picked.body;
    if (following === "picked body") follow();
    changed();
  };
  const toggle = (look: Look) => () => {
    replay.looks.set(picked.body, replay.lookOf(picked.body) === look ? "solid" : look);
    replay.arrange();
  };
  picked.actions.prepend(button("See through", toggle("clear")), button("Hide or show", toggle("hidden")));
  fillKey(key, replay);
  return [
    choice("Colour", plain("body", "speed", "load"), "body", (by) => {
      replay.colours.by = by as Colouring;
      changed();
    }),
    choice("See through", plain("auto", "fixed", "all", "none"), replay.seeThrough, (which) => {
      replay.seeThrough = which;
      replay.looks.clear();
      replay.arrange();
    }),
    ...cutTools(replay),
    choice("Follow", plain("nothing", "scene", "picked body"), following, (what) => {
      following = what;
      follow();
    }),
    layer("Forces", replay.arrows),
    ...(replay.links.group.children.length > 0 ? [layer("Links", replay.links)] : []),
  ];
}

export function viewpointTools(replay: Replay): HTMLElement {
  const buttons = [...viewpoints.keys()].map((name) => button(name, () => replay.lookFrom(name)));
  return element("div", "viewpoints", ...buttons);
}
