// Points of the scenario, as they ride on their bodies.
import { Matrix4, Vector3 } from "three";

import type { Motion } from "./motion";

/** Gives a point where it is now. */
export type Anchor = () => Vector3;

/** A rod between two anchors. */
export interface Span {
  from: Anchor;
  to: Anchor;
  radius: number;
  /** The times between which it is drawn. */
  since?: number;
  until?: number;
}

export class Anchors {
  private readonly numbers: Map<string, number>;

  constructor(private readonly motion: Motion) {
    this.numbers = new Map(motion.names.map((name, body) => [name, body]));
  }

  /** `point` is in the world, with the bodies as written. A name that is no body's is the world. */
  on(name: string, point: Vector3): Anchor {
    const { motion } = this;
    const body = this.numbers.get(name);
    const local = point.clone().sub(new Vector3(...motion.origin));
    if (body === undefined) return () => local;
    local.applyMatrix4(motion.writtenPose(body, new Matrix4()).invert());
    return () => local.clone().applyMatrix4(motion.poses[body]);
  }

  /** The origin of a free body's frame. Null for any other name. */
  ofFreeBody(name: string): Anchor | null {
    const body = this.numbers.get(name);
    if (body === undefined || !this.motion.isFree(body)) return null;
    return () => new Vector3().setFromMatrixPosition(this.motion.poses[body]);
  }
}
