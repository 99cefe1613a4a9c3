// Gives dented bodies their dents. Those are known at the end, and are shown to grow with the plastic work.
import { type Box3, BoxGeometry, type BufferGeometry, Matrix4, Vector3 } from "three";
import { TessellateModifier } from "three/addons/modifiers/TessellateModifier.js";

import { floats } from "../blocks";
import type { Dent, RunData } from "../data";
import type { Motion } from "./motion";
import type { Part, Shape } from "./shapes";

const mostDented = 50;
const cellsAlong = 80;

function depthAt({ axis, along, across, depths }: Dent, point: Vector3, cell: number): number {
  const lengthwise = axis === 0 ? 1 : 0;
  const [u, v] = [point.getComponent(lengthwise), point.getComponent(3 - axis - lengthwise)];
  const station = Math.min(Math.max((u - along[0]) / (along[1] - along[0] || 1), 0), 1) * (depths.length - 1);
  const before = Math.min(Math.floor(station), depths.length - 2);
  const beyond = Math.max(along[0] - u, u - along[1], across[0] - v, v - across[1], 0);
  return (depths[before] + (station - before) * (depths[before + 1] - depths[before])) * Math.max(1 - beyond / cell, 0);
}

/** What lay within twice the depth is packed into the half that is left. */
function pushIn(dent: Dent, box: Box3, point: Vector3, cell: number) {
  const { axis, sign } = dent;
  const below = sign * ((sign > 0 ? box.max : box.min).getComponent(axis) - point.getComponent(axis));
  point.setComponent(axis, point.getComponent(axis) - sign * Math.max(depthAt(dent, point, cell) - below / 2, 0));
}

/** In the body's frame. */
function finely({ type, matrix }: Part, geometry: BufferGeometry, cell: number): BufferGeometry {
  const cells = new Vector3().setFromMatrixScale(matrix).divideScalar(cell).ceil();
  if (type === "box") return new BoxGeometry(1, 1, 1, ...cells.toArray()).applyMatrix4(matrix).toNonIndexed();
  return new TessellateModifier(2 * cell, 10).modify(geometry.clone().applyMatrix4(matrix));
}

export class Dents {
  private readonly morphs: { geometry: BufferGeometry; whole: Float32Array; dented: Float32Array }[] = [];
  private readonly work: Float32Array | undefined;
  private share = NaN;

  /** Replaces the parts of the dented ones among `shapes`. */
  constructor(
    private readonly motion: Motion,
    { dents, replay }: RunData,
    shapes: Shape[],
  ) {
    this.work = replay?.plasticWork && floats(replay.plasticWork);
    for (const body of [...new Set(dents.map((dent) => dent.body))].slice(0, mostDented)) {
      const { box, parts } = shapes[body];
      const own = dents.filter((dent) => dent.body === body);
      shapes[body] = { box, parts: parts.map((part) => this.dented(part, box, own)) };
    }
  }

  update() {
    // The work on a crush curve goes about as the square of the dent.
    const share = this.work ? Math.sqrt(this.work[this.motion.frame] / this.work[this.work.length - 1]) || 0 : 1;
    if (share === this.share) return;
    this.share = share;
    for (const { geometry, whole, dented } of this.morphs) {
      const { position } = geometry.attributes;
      whole.forEach((value, i) => (position.array[i] = value + share * (dented[i] - value)));
      position.needsUpdate = true;
      geometry.computeVertexNormals();
    }
  }

  private dented(part: Part, box: Box3, dents: Dent[]): Part {
    if (!part.geometry) return part;
    const cell = box.getSize(new Vector3()).length() / cellsAlong;
    const geometry = finely(part, part.geometry, cell);
    const whole = Float32Array.from(geometry.attributes.position.array);
    const [dented, point] = [whole.slice(), new Vector3()];
    for (let at = 0; at < whole.length; at += 3) {
      point.fromArray(whole, at);
      for (const dent of dents) pushIn(dent, box, point, cell);
      point.toArray(dented, at);
    }
    this.morphs.push({ geometry, whole, dented });
    return { type: "dented", geometry, matrix: new Matrix4() };
  }
}
