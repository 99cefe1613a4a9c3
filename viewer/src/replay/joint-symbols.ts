// What each type of joint is drawn as.
import { Vector3 } from "three";

import type { Joint } from "../data";
import type { Anchors, Span } from "./anchors";
import { travellingJoints } from "./motion";

export type JointSymbols = Record<"pins" | "balls" | "blocks" | "threads" | "arms" | "stumps", Span[]>;

/** Adds one joint's spans. `radius` is that of a belt, and `until` the time at which the joint broke. */
export function addJointSymbol(out: JointSymbols, joint: Joint, anchors: Anchors, radius: number, until?: number) {
  const { type, bodies } = joint;
  const points = [joint.point, joint.second_point ?? joint.point].map((point) => new Vector3(...point));
  const ends = points.map((point, side) => anchors.on(bodies[side], point));
  const along = (side: number, reach: number, thickness: number, axis = joint.axis ?? [0, 0, 1]): Span => {
    const half = new Vector3(...axis).setLength(reach * radius);
    const [from, to] = [-1, 1].map((sign) =>
      anchors.on(bodies[side], half.clone().multiplyScalar(sign).add(points[side])),
    );
    return { from, to, radius: thickness * radius, until };
  };
  const between = (thickness: number): Span => ({ from: ends[0], to: ends[1], radius: thickness * radius, until });

  if (until !== undefined)
    out.stumps.push(...[0, 1].map((side) => ({ ...along(side, 2, 2), since: until, until: Infinity })));
  if (type === "ball") out.balls.push(along(1, 1.5, 1.5));
  if (type === "weld") out.blocks.push(along(1, 1.2, 1.2));
  if (type === "hinge" || type === "screw" || type === "cylindrical") out.pins.push(along(1, 4, 0.8));
  if (type === "slider") out.blocks.push(along(1, 4, 0.8));
  if (type === "screw") out.threads.push(along(1, 4, 1.4));
  if (type === "cylindrical") out.pins.push(along(1, 1.5, 1.5));
  if (type === "universal") out.pins.push(along(0, 3, 0.7), along(1, 3, 0.7, joint.second_axis));
  if (type === "planar") out.pins.push(along(1, 0.25, 4));
  if (type === "distance") {
    out.pins.push(between(0.5));
    out.balls.push(along(0, 1.2, 1.2), along(1, 1.2, 1.2));
  }
  // A line shows how far a joint has travelled.
  if (travellingJoints.includes(type)) out.pins.push(between(0.25));
  // A joint may lie far from its bodies, as a pendulum's does, so a thin arm leads to each that moves.
  bodies.forEach((name, side) => {
    const to = anchors.ofFreeBody(name);
    if (to) out.arms.push({ from: ends[side], to, radius: 0.25 * radius });
  });
}
