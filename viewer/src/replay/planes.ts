// Planes, each as a ruled disc around the action. A scene without one gets a faint grid beneath it.
import { type Box3, Group, Matrix4, Mesh, PlaneGeometry, Vector3 } from "three";

import { planeMaterial } from "./materials";
import type { Motion } from "./motion";
import type { Shape } from "./shapes";

export class Planes {
  readonly group = new Group();
  /** Of the grid's lines. */
  readonly spacing: number;
  private readonly discs: { mesh: Mesh; body: number; matrix: Matrix4 }[] = [];

  /** `whole` holds the run as the world sees it, and `size` is that of what the camera shows. */
  constructor(
    private readonly motion: Motion,
    shapes: Shape[],
    whole: Box3,
    size: number,
  ) {
    const decade = 10 ** Math.floor(Math.log10(size / 6));
    this.spacing = decade * ([5, 2].find((step) => step * decade <= size / 6) ?? 1);
    const middle = whole.getCenter(new Vector3());
    const extent = whole.getSize(new Vector3()).length();
    const disc = (pose: Matrix4, reach: number, opacity: number) => {
      const foot = middle.clone().applyMatrix4(pose.clone().invert()).setZ(0);
      const material = planeMaterial(reach, this.spacing, foot, opacity);
      const mesh = new Mesh(new PlaneGeometry(2 * reach, 2 * reach), material);
      Object.assign(mesh, { receiveShadow: true, matrixAutoUpdate: false, renderOrder: -1 });
      this.group.add(mesh);
      return { mesh, shift: new Matrix4().makeTranslation(foot) };
    };
    shapes.forEach(({ parts }, body) => {
      for (const part of parts.filter(({ type }) => type === "plane")) {
        const pose = motion.poseAt(0, body, new Matrix4()).multiply(part.matrix);
        const isGround = new Vector3().setFromMatrixColumn(pose, 2).z > 0.6;
        const { mesh, shift } = disc(pose, (isGround ? 2.5 : 0.7) * extent, isGround ? 0.92 : 0.65);
        // The ground then covers the part of a wall that is below it.
        if (!isGround) mesh.renderOrder = -2;
        this.discs.push({ mesh, body, matrix: part.matrix.clone().multiply(shift) });
      }
    });
    if (this.discs.length > 0) return;
    const pose = new Matrix4().makeTranslation(0, 0, whole.min.z - 0.002 * size);
    const { mesh, shift } = disc(pose, 1.2 * extent, 0.4);
    mesh.matrix.multiplyMatrices(pose, shift);
  }

  update() {
    for (const { mesh, body, matrix } of this.discs) mesh.matrix.multiplyMatrices(this.motion.poses[body], matrix);
  }
}
