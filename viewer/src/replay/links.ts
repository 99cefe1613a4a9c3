// Joints, springs and belts.
import {
  BoxGeometry,
  CatmullRomCurve3,
  CylinderGeometry,
  Group,
  MeshLambertMaterial,
  OctahedronGeometry,
  SphereGeometry,
  TubeGeometry,
  Vector3,
} from "three";

import type { Line, RunData } from "../data";
import { Anchors, type Span } from "./anchors";
import { addJointSymbol, type JointSymbols } from "./joint-symbols";
import type { Motion } from "./motion";
import { Restraints } from "./restraints";
import { Rods } from "./rods";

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
  private readonly restraints: Restraints;
  private readonly spans = new Map<Rods, Span[]>();

  /** `size` is the scene's. */
  constructor(
    private readonly motion: Motion,
    data: RunData,
    size: number,
  ) {
    const { joints = [], springs = [], belts = [] } = data.scenario;
    const anchors = new Anchors(motion);
    const radius = 0.005 * size;
    this.restraints = new Restraints(motion, data, radius);
    if (this.restraints.group.children.length > 0) this.group.add(this.restraints.group);
    const segments = (lines: Line[], thickness: (length: number) => number): Span[] =>
      lines.flatMap(({ bodies, points }) =>
        points.slice(1).map((point, i) => {
          const [from, to] = [new Vector3(...points[i]), new Vector3(...point)];
          return {
            from: anchors.on(bodies[i], from),
            to: anchors.on(bodies[i + 1], to),
            radius: thickness(from.distanceTo(to)),
          };
        }),
      );
    const symbols: JointSymbols = { pins: [], balls: [], blocks: [], threads: [], arms: [], stumps: [] };
    joints.forEach((joint, i) =>
      addJointSymbol(symbols, joint, anchors, radius, data.summary?.break_time?.[i] ?? undefined),
    );
    const { arms } = symbols;
    const [rod, helix] = [new CylinderGeometry(1, 1, 1, 12), coil()];
    const kinds = [
      [rod, "#232a33", segments(data.replay?.beltStarts ? [] : belts, () => radius)],
      [helix, "#46525f", segments(springs, (length) => Math.min(Math.max(length / 12, radius), 4 * radius))],
      [rod, "#f2c230", symbols.pins],
      [new SphereGeometry(1, 16, 10).scale(1, 0.5, 1), "#f2c230", symbols.balls],
      [new BoxGeometry(2, 1, 2), "#f2c230", symbols.blocks],
      [helix, "#b8860b", symbols.threads],
      [new OctahedronGeometry(1).scale(1, 0.5, 1), "#d1211a", symbols.stumps],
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
    const now = this.motion.time[this.motion.frame];
    this.restraints.update();
    for (const [rods, spans] of this.spans) {
      rods.count = 0;
      for (const { from, to, radius, since = -Infinity, until = Infinity } of spans)
        if (now > since && now <= until) rods.span(from(), to(), radius);
    }
  }
}
