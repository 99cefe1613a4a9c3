// Looks through the whole run for how best to show it.
import { Box3, Matrix4, Vector3 } from "three";

import type { Motion } from "./motion";
import type { Shape } from "./shapes";

const sizeOf = (box: Box3) => box.getSize(new Vector3());
const boundedBodies = (shapes: Shape[]) => [...shapes.keys()].filter((body) => !shapes[body].box.isEmpty());
const solidBodies = (shapes: Shape[]) => boundedBodies(shapes).filter((body) => shapes[body].parts.length > 0);
/** An empty box counts as one. */
const isPoint = (box: Box3) => sizeOf(box).length() < 1e-9;
/** By the golden ratio, since a stride could keep to one side of a lattice. */
const some = <Item>(items: Item[], most: number) => items.filter((_, i) => (i * 0.618034) % 1 < most / items.length);

/** The bodies whose mean position the camera may go along with. */
export function leaders(motion: Motion): number[] {
  const moving = [...motion.names.keys()].filter((body) => !motion.fixed[body]);
  const driven = moving.filter((body) => motion.driven[body]);
  return some(driven.length > 0 ? driven : moving, 1000);
}

export function meanPosition(bodies: number[], positionOf: (body: number, out: Vector3) => Vector3): Vector3 {
  const [sum, one] = [new Vector3(), new Vector3()];
  for (const body of bodies) sum.add(positionOf(body, one));
  return sum.divideScalar(bodies.length || 1);
}

/** What holds the action, as seen from the mean of `followed`. Huge floors and a few strays are left out. */
export function actionBox(motion: Motion, shapes: Shape[], followed: number[], frames = motion.sampledFrames(24)) {
  const bounded = boundedBodies(shapes);
  const moving = some(
    bounded.filter((body) => !motion.fixed[body]),
    1000,
  );
  const pose = new Matrix4();
  const boxesAt = (frame: number, bodies: number[]) => {
    const shift = meanPosition(followed, (body, out) => motion.positionAt(frame, body, out)).negate();
    return bodies.map((body) =>
      shapes[body].box
        .clone()
        .applyMatrix4(motion.poseAt(frame, body, pose))
        .translate(shift),
    );
  };
  const box = new Box3();
  for (const one of boxesAt(0, moving)) box.union(one);
  const later = frames.flatMap((frame) => boxesAt(frame, moving));
  const strays = moving.length > 20 ? Math.floor(0.02 * later.length) : 0;
  for (const axis of later.length > 0 ? (["x", "y", "z"] as const) : []) {
    const lows = Float64Array.from(later, ({ min }) => min[axis]).sort();
    const highs = Float64Array.from(later, ({ max }) => max[axis]).sort();
    box.min[axis] = Math.min(box.min[axis], lows[strays]);
    box.max[axis] = Math.max(box.max[axis], highs[later.length - 1 - strays]);
  }
  if (followed.length === 0) for (const pivot of motion.pivots) box.expandByPoint(pivot);
  const most = isPoint(box) ? Infinity : 2 * sizeOf(box).length();
  for (const one of boxesAt(
    0,
    bounded.filter((body) => motion.fixed[body]),
  )) {
    if (sizeOf(one.clone().union(box)).length() < most) box.union(one);
  }
  return isPoint(box) ? box.setFromCenterAndSize(box.getCenter(new Vector3()), new Vector3(1, 1, 1)) : box;
}

/** Whether the scene travels so far that a camera at rest would show it small. */
export function isTravelling(motion: Motion, shapes: Shape[]): boolean {
  const followed = leaders(motion);
  const hasScenery = motion.pivots.length > 0 || solidBodies(shapes).some((body) => motion.fixed[body]);
  const gain = sizeOf(actionBox(motion, shapes, [])).length() / sizeOf(actionBox(motion, shapes, followed)).length();
  return !hasScenery && gain > (motion.driven.includes(true) ? 1.05 : 12);
}

/** Its middle first, and then a point well inside each side. */
function innerPoints(box: Box3): Vector3[] {
  const [middle, size] = [box.getCenter(new Vector3()), sizeOf(box)];
  const beside = (axis: number, share: number) =>
    middle.clone().setComponent(axis, middle.getComponent(axis) + share * size.getComponent(axis));
  return [middle, ...[0, 1, 2].flatMap((axis) => [beside(axis, -0.42), beside(axis, 0.42)])];
}

/** The large bodies that would hide another: by holding it, or by being crushed into. */
export function enclosures(motion: Motion, shapes: Shape[]): Set<number> {
  const solids = solidBodies(shapes);
  const volumes = shapes.map(({ box }) => sizeOf(box)).map(({ x, y, z }) => x * y * z);
  const largest = [...solids].sort((a, b) => volumes[b] - volumes[a]).slice(0, 32);
  const guests = some(
    solids.filter((body) => motion.isFree(body)),
    200,
  );
  const isBlock = (body: number) => shapes[body].parts.every(({ type }) => type === "box");
  const found = new Set<number>();
  const [pose, point] = [new Matrix4(), new Vector3()];
  for (const frame of motion.sampledFrames(16)) {
    const points = guests.map((guest) => {
      motion.poseAt(frame, guest, pose);
      return innerPoints(shapes[guest].box).map((inner) => inner.applyMatrix4(pose));
    });
    for (const host of largest) {
      motion.poseAt(frame, host, pose).invert();
      const { box, parts } = shapes[host];
      const holds = (world: Vector3) => box.containsPoint(point.copy(world).applyMatrix4(pose));
      // Only a lone box fills its bounds, so only there does a point within them prove a crush.
      const isFull = parts.length === 1 && isBlock(host);
      const hides = (guest: number, i: number) => {
        if (guest === host || found.has(guest)) return false;
        // Wheels and limbs reach into what they are jointed to, and are still seen.
        if (motion.isFree(host) && motion.family[guest] === motion.family[host]) return points[i].every(holds);
        if (isFull) return points[i].some(holds);
        const mayEnclose = !motion.isFree(host) || (frame === 0 && volumes[host] > 2 * volumes[guest]);
        return mayEnclose && holds(points[i][0]);
      };
      if (guests.some(hides)) found.add(host);
    }
  }
  return found;
}
