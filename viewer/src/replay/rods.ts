import { type BufferGeometry, InstancedMesh, type Material, Matrix4, Quaternion, Vector3 } from "three";

const up = new Vector3(0, 1, 0);
const [middle, direction, scale] = [new Vector3(), new Vector3(), new Vector3()];
const turn = new Quaternion();
const matrix = new Matrix4();

/** Copies of a geometry of unit length and radius about its y axis, each stretched between two points. */
export class Rods extends InstancedMesh {
  constructor(geometry: BufferGeometry, material: Material, most: number) {
    super(geometry, material, Math.max(most, 1));
    this.frustumCulled = false;
    this.count = 0;
  }

  span(from: Vector3, to: Vector3, radius: number) {
    const length = direction.subVectors(to, from).length();
    if (!(length > 0)) return;
    turn.setFromUnitVectors(up, direction.divideScalar(length));
    middle.lerpVectors(from, to, 0.5);
    this.setMatrixAt(this.count++, matrix.compose(middle, turn, scale.set(radius, length, radius)));
    this.instanceMatrix.needsUpdate = true;
  }
}
