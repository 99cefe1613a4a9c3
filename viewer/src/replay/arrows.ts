// The net force between each pair of bodies, from its centre of pressure.
import { ConeGeometry, CylinderGeometry, Group, MeshLambertMaterial, Vector3 } from "three";

import type { Motion } from "./motion";
import { Rods } from "./rods";

const stride = 7;

export class Arrows {
  readonly group = new Group();
  /** The force of the longest arrow. */
  force = 0;
  private readonly shafts: Rods;
  private readonly heads: Rods;

  constructor(
    private readonly motion: Motion,
    most: number,
    private readonly longest: number,
  ) {
    // A contact lies between two bodies, so its arrow is drawn over them.
    const material = new MeshLambertMaterial({
      color: "#e0301e",
      emissive: "#701000",
      depthTest: false,
      transparent: true,
    });
    this.shafts = new Rods(new CylinderGeometry(1, 1, 1, 8, 1, true), material, most);
    this.heads = new Rods(new ConeGeometry(1, 1, 12), material, most);
    this.shafts.renderOrder = this.heads.renderOrder = 2;
    this.group.add(this.shafts, this.heads);
    const force = new Vector3();
    for (let at = 0; at < motion.arrows.length; at += stride)
      this.force = Math.max(this.force, force.fromArray(motion.arrows, at + 3).length());
  }

  update() {
    const { arrows, arrowStarts, frame, poses } = this.motion;
    const [tail, neck, tip, along] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
    this.shafts.count = this.heads.count = 0;
    for (let at = stride * arrowStarts[frame]; at < stride * arrowStarts[frame + 1]; at += stride) {
      // By the square root, so that a weight still shows beside an impact.
      const share = Math.sqrt(along.fromArray(arrows, at + 3).length() / this.force);
      if (!(share > 0.02)) continue;
      // Between two frames it goes along with the body that it acts on.
      const body = arrows[at + 6];
      tail.fromArray(arrows, at).sub(this.motion.positionAt(frame, body, tip));
      tail.add(tip.setFromMatrixPosition(poses[body]));
      const length = share * this.longest;
      const radius = 0.028 * Math.sqrt(share) * this.longest;
      tip.copy(tail).addScaledVector(along.normalize(), length);
      neck.copy(tip).addScaledVector(along, -Math.min(7 * radius, 0.5 * length));
      this.shafts.span(tail, neck, radius);
      this.heads.span(neck, tip, 3 * radius);
    }
  }
}
