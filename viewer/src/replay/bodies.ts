// Draws the bodies: one instanced mesh for each geometry, and another where it is see-through.
import {
  type BufferGeometry,
  Color,
  Group,
  InstancedMesh,
  type Material,
  Matrix4,
  type Raycaster,
  type Vector3,
} from "three";

import { bodyMaterial } from "./materials";
import type { Motion } from "./motion";
import type { Part, Shape } from "./shapes";

export type Look = "solid" | "clear" | "hidden";

interface Batch {
  mesh: InstancedMesh;
  isClear: boolean;
  members: { body: number; part: Part }[];
}

export class Bodies {
  readonly group = new Group();
  private batches: Batch[] = [];
  private readonly materials = new Map<string, Material>();

  constructor(
    private readonly motion: Motion,
    private readonly shapes: Shape[],
  ) {}

  arrange(lookOf: (body: number) => Look) {
    for (const { mesh } of this.batches) mesh.removeFromParent().dispose();
    const looks = this.shapes.map((_, body) => lookOf(body));
    this.batches = [false, true].flatMap((isClear) => {
      const byGeometry = new Map<BufferGeometry, Batch["members"]>();
      this.shapes.forEach(({ parts }, body) => {
        if (looks[body] !== (isClear ? "clear" : "solid")) return;
        for (const part of parts) {
          if (!part.geometry) continue;
          if (!byGeometry.has(part.geometry)) byGeometry.set(part.geometry, []);
          byGeometry.get(part.geometry)?.push({ body, part });
        }
      });
      return [...byGeometry].map(([geometry, members]) => {
        const mesh = new InstancedMesh(geometry, this.material(members[0].part.type, isClear), members.length);
        mesh.castShadow = mesh.receiveShadow = !isClear;
        mesh.frustumCulled = false;
        this.group.add(mesh);
        return { mesh, isClear, members };
      });
    });
  }

  update(paint: (body: number, out: Color) => Color) {
    const [matrix, colour] = [new Matrix4(), new Color()];
    for (const { mesh, members } of this.batches) {
      members.forEach(({ body, part }, i) => {
        mesh.setMatrixAt(i, matrix.multiplyMatrices(this.motion.poses[body], part.matrix));
        mesh.setColorAt(i, paint(body, colour));
      });
      mesh.instanceMatrix.needsUpdate = true;
      if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
    }
  }

  /** The body on the ray, or -1. A solid one comes before a see-through one in front of it. */
  pick(ray: Raycaster, isShown: (point: Vector3) => boolean): number {
    const hits = this.batches.flatMap(({ mesh, isClear, members }) => {
      mesh.computeBoundingSphere();
      return ray
        .intersectObject(mesh)
        .filter(({ point }) => isShown(point))
        .map(({ distance, instanceId }) => ({ distance, isClear, body: members[instanceId ?? 0].body }));
    });
    return hits.sort((a, b) => Number(a.isClear) - Number(b.isClear) || a.distance - b.distance)[0]?.body ?? -1;
  }

  private material(type: string, isClear: boolean): Material {
    const key = `${type} ${isClear}`;
    return this.materials.get(key) ?? this.materials.set(key, bodyMaterial(type, isClear)).get(key)!;
  }
}
