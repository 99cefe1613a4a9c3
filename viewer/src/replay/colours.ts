import { Color } from "three";

import type { Motion } from "./motion";

export type Colouring = "body" | "speed" | "load";

const families = ["#4f8fd6", "#e69a4a", "#54b08f", "#9b7fd0", "#cf7096", "#b5b04f", "#58b4c9"].map(
  (ink) => new Color(ink),
);
const scenery = new Color("#98a4b3");
const picked = new Color("#d873b4");

/** Viridis, which keeps its order in grey and for the colour-blind. */
export const ramp = ["#46327e", "#365c8d", "#277f8e", "#1fa187", "#4ac16d", "#a0da39", "#fde725"];
const rampColours = ramp.map((ink) => new Color(ink));

/** The top of the colour scale: the greatest value, but for a few that would leave all the rest dark. */
function scaleTop(motion: Motion, values: Float32Array): number {
  const sample: number[] = [];
  const stride = Math.floor(values.length / 100_000) | 1;
  for (let i = 0; i < values.length; i += stride)
    if (values[i] > 0 && !motion.fixed[i % motion.count]) sample.push(values[i]);
  const sorted = Float32Array.from(sample).sort();
  return sorted[Math.floor(0.99 * sorted.length)] ?? 1;
}

export class Colours {
  by: Colouring = "body";
  selected = -1;
  readonly top: { speed: number; load: number };
  private readonly own: Color[];

  constructor(private readonly motion: Motion) {
    this.top = { speed: scaleTop(motion, motion.speed), load: scaleTop(motion, motion.load) };
    const order = new Map<string, number>();
    this.own = motion.family.map((family, body) => {
      if (!motion.isFree(body)) return scenery;
      if (!order.has(family)) order.set(family, order.size);
      // Neighbours differ a little, by the golden ratio, so that each can be told from the next.
      const shade = 0.86 + 0.28 * ((body * 0.618034) % 1);
      return families[order.get(family)! % families.length].clone().multiplyScalar(shade);
    });
  }

  paint(body: number, out: Color): Color {
    const { motion, by } = this;
    if (body === this.selected) return out.copy(picked);
    if (by === "body" || motion.fixed[body]) return out.copy(this.own[body]);
    const place = Math.min(motion[by][motion.frame * motion.count + body] / this.top[by], 1) * (ramp.length - 1);
    const below = Math.min(Math.floor(place), ramp.length - 2);
    return out.lerpColors(rampColours[below], rampColours[below + 1], place - below);
  }
}
