// Joints, springs and belts.
import {
  CatmullRomCurve3,
  CylinderGeometry,
  Group,
  Matrix4,
  MeshLambertMaterial,
  SphereGeometry,
  TubeGeometry,
  Vector3,
} from "three";

import type { Line, Scenario, Triple } from "../data";
import type { Motion } from "./motion";
import { Rods } from "./rods";

/** Gives a point that rides on a body, where it is now. */
type Anchor = () => Vector3;

function coil(): TubeGeometry {
  const turns = Array.from({ length: 81 }, (_, i) => {
    const angle = (i * Math.PI) / 4;
    return new Vector3(Math.cos(angle), 0.84 * (i / 80 - 0.5), Math.sin(angle));
  });
  const ends = [-0.5, -0.44, 0.44, 0.5].map((y) => new Vector3(0, y, 0));
  const geometry = new TubeGeometry(
    new CatmullRomCurve3([...ends.slice(0, 2), ...turns, ...ends.slice(2)]),
    240,
    1e-4,
    5,
  );
  // The coil will be stretched to some 12 times its radius, and its wire should then be round.
  const [points, normals] = [geometry.attributes.position, geometry.attributes.normal];
  const [point, normal, wire] = [new Vector3(), new Vector3(), new Vector3(0.16, 0.16 / 12, 0.16)];
  for (let i = 0; i < points.count; ++i) {
    point.fromBufferAttribute(points, i).add(normal.fromBufferAttribute(normals, i).multiply(wire));
    points.setXYZ(i, point.x, point.y, point.z);
  }
  return geometry;
}

export class Links {
  readonly group = new Group();
  private readonly spans = new Map<Rods, { from: Anchor; to: Anchor; radius: number }[]>();
  private readonly numbers: Map<string, number>;

  /** `size` is the scene's. */
  constructor(
    private readonly motion: Motion,
    { joints = [], springs = [], belts = [] }: Scenario,
    size: number,
  ) {
    this.numbers = new Map(motion.names.map((name, body) => [name, body]));
    const radius = 0.005 * size;
    const segments = (lines: Line[], thickness: (length: number) => number) =>
      lines.flatMap(({ bodies, points }) =>
        points.slice(1).map((point, i) => ({
          from: this.anchor(bodies[i], points[i]),
          to: this.anchor(bodies[i + 1], point),
          radius: thickness(new Vector3(...point).distanceTo(new Vector3(...points[i]))),
        })),
      );
    const pins = (types: string[], reach: number, thickness: number) =>
      joints
        .filter(({ type }) => types.includes(type))
        .map(({ bodies, point, axis }) => {
          const along = new Vector3(...(axis ?? [0, 0, 1])).setLength(reach * radius);
          const end = (sign: number) =>
            this.anchor(bodies[1], new Vector3(...point).addScaledVector(along, sign).toArray());
          return { from: end(-1), to: end(1), radius: thickness * radius };
        });
    // A joint may lie far from its bodies, as a pendulum's does, so a thin arm leads to each that moves.
    const arms = joints.flatMap(({ bodies, point }) =>
      bodies.flatMap((name) => {
        const body = this.numbers.get(name);
        if (body === undefined || !motion.isFree(body)) return [];
        const to = () => new Vector3().setFromMatrixPosition(motion.poses[body]);
        return [{ from: this.anchor(name, point), to, radius: 0.25 * radius }];
      }),
    );
    const rod = new CylinderGeometry(1, 1, 1, 12);
    const kinds = [
      [rod, "#232a33", segments(belts, () => radius)],
      [coil(), "#46525f", segments(springs, (length) => Math.min(Math.max(length / 12, radius), 4 * radius))],
      [rod, "#f2c230", pins(["hinge", "slider"], 4, 0.8)],
      [new SphereGeometry(1, 16, 10).scale(1, 0.5, 1), "#f2c230", pins(["ball", "weld"], 1.5, 1.5)],
      [rod, "#6b7785", arms],
    ] as const;
    for (const [geometry, color, spans] of kinds) {
      if (spans.length === 0) continue;
      const solid = new Rods(geometry, new MeshLambertMaterial({ color }), spans.length);
      solid.castShadow = true;
      // Links often run inside bodies, where they show faintly.
      const faintly = new MeshLambertMaterial({ color, transparent: true, opacity: 0.4, depthTest: false });
      const faint = new Rods(geometry, faintly, spans.length);
      faint.renderOrder = 1;
      for (const rods of spans === arms ? [solid] : [solid, faint]) {
        this.spans.set(rods, spans);
        this.group.add(rods);
      }
    }
  }

  update() {
    for (const [rods, spans] of this.spans) {
      rods.count = 0;
      for (const { from, to, radius } of spans) rods.span(from(), to(), radius);
    }
  }

  /** `point` is in the world at time 0. A name that is no body's is the world. */
  private anchor(name: string, point: Triple): Anchor {
    const { motion } = this;
    const body = this.numbers.get(name);
    const local = new Vector3(...point).sub(new Vector3(...motion.origin));
    if (body === undefined) return () => local;
    local.applyMatrix4(motion.poseAt(0, body, new Matrix4()).invert());
    return () => local.clone().applyMatrix4(motion.poses[body]);
  }
}
