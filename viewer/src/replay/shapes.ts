// The bodies' parts as geometry. Parts that differ only in size share one, so that they are drawn at once.
import {
  Box3,
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  Matrix4,
  OctahedronGeometry,
  Quaternion,
  SphereGeometry,
  Vector3,
} from "three";
import { toCreasedNormals } from "three/addons/utils/BufferGeometryUtils.js";

import { floats, indices } from "../blocks";
import type { Joint, ShapesData } from "../data";
import type { Motion } from "./motion";

export interface Part {
  type: string;
  /** Null for a plane. */
  geometry: BufferGeometry | null;
  /** From the geometry to the body's frame. */
  matrix: Matrix4;
}

export interface Shape {
  parts: Part[];
  /** In the body's frame, without planes. A body without a shape has a point. */
  box: Box3;
}

function triangleGeometry(data: ShapesData, row: number): BufferGeometry {
  const [first, end] = indices(data.triangleRows).subarray(2 * row);
  const vertices = floats(data.vertices);
  const corners = indices(data.triangles).subarray(3 * first, 3 * end);
  const points = new Float32Array(3 * corners.length);
  corners.forEach((corner, i) => points.set(vertices.subarray(3 * corner, 3 * corner + 3), 3 * i));
  const geometry = new BufferGeometry().setAttribute("position", new BufferAttribute(points, 3));
  if (corners.length > 300_000) {
    geometry.computeVertexNormals();
    return geometry;
  }
  // Creasing welds what is within 0.01 of each other, so it needs the mesh large.
  geometry.computeBoundingSphere();
  const zoom = 1000 / (geometry.boundingSphere?.radius || 1);
  return toCreasedNormals(geometry.scale(zoom, zoom, zoom), 0.45).scale(1 / zoom, 1 / zoom, 1 / zoom);
}

function partsOf(data: ShapesData, sides: number): Part[] {
  const made = new Map<string, BufferGeometry>();
  const shared = (key: string, make: () => BufferGeometry) => made.get(key) ?? made.set(key, make()).get(key)!;
  const [sizes, radii, lengths] = [data.size, data.radius, data.length].map(floats);
  const [positions, orientations] = [data.position, data.orientation].map(floats);
  return data.type.map((type, row) => {
    const [radius, length] = [radii[row], lengths[row]];
    const scale = new Vector3(1, 1, 1);
    let geometry = null;
    if (type === "box") {
      geometry = shared(type, () => new BoxGeometry());
      scale.fromArray(sizes, 3 * row);
    } else if (type === "sphere") {
      geometry = shared(type, () => new SphereGeometry(1, sides, Math.ceil(0.6 * sides)));
      scale.setScalar(radius);
    } else if (type === "cylinder") {
      geometry = shared(type, () => new CylinderGeometry(1, 1, 1, sides).rotateX(Math.PI / 2));
      scale.set(radius, radius, length);
    } else if (type === "capsule") {
      const slenderness = (length / radius).toPrecision(3);
      const make = () => new CapsuleGeometry(1, Number(slenderness), Math.ceil(sides / 4), sides).rotateX(Math.PI / 2);
      geometry = shared(type + slenderness, make);
      scale.setScalar(radius);
    } else if (type !== "plane") {
      geometry = triangleGeometry(data, row);
    }
    if (!geometry?.boundingBox) geometry?.computeBoundingBox();
    const [w, x, y, z] = orientations.subarray(4 * row);
    const position = new Vector3().fromArray(positions, 3 * row);
    return { type, geometry, matrix: new Matrix4().compose(position, new Quaternion(x, y, z, w), scale) };
  });
}

/** One for each body. */
export function shapesOf(data: ShapesData): Shape[] {
  const rows = indices(data.bodyRows);
  const count = rows.length / 2;
  const all = partsOf(data, count > 5000 ? 10 : count > 500 ? 18 : 48);
  return Array.from({ length: count }, (_, body) => {
    const parts = all.slice(rows[2 * body], rows[2 * body + 1]);
    const box = new Box3();
    if (parts.length === 0) box.expandByPoint(new Vector3());
    for (const { geometry, matrix } of parts)
      if (geometry?.boundingBox) box.union(geometry.boundingBox.clone().applyMatrix4(matrix));
    return { parts, box };
  });
}

/** As they are drawn: a body without a shape has a marker at its origin, and a tyre turns with its wheel. */
export function asDrawn(shapes: Shape[], motion: Motion, joints: Joint[], radius: number): Shape[] {
  const parts = [{ type: "marker", geometry: new OctahedronGeometry(radius), matrix: new Matrix4() }];
  const drawn = shapes.map((shape) => (shape.parts.length > 0 ? shape : { ...shape, parts }));
  for (const { bodies } of joints.filter(({ tyre }) => tyre)) {
    const [hub, wheel] = bodies.map((name) => motion.names.indexOf(name));
    if (hub < 0 || wheel < 0) continue;
    const toWheel = motion
      .poseAt(0, wheel, new Matrix4())
      .invert()
      .multiply(motion.poseAt(0, hub, new Matrix4()));
    const tyre = shapes[hub].parts.map((part) => ({
      ...part,
      type: "tyre",
      matrix: toWheel.clone().multiply(part.matrix),
    }));
    drawn[wheel] = { ...shapes[wheel], parts: [...shapes[wheel].parts, ...tyre] };
    drawn[hub] = { ...shapes[hub], parts: [] };
  }
  return drawn;
}
