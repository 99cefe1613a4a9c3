// What the joints did: their ranges over the frames, and their curves.
import { doubles, floats, integers } from "../blocks";
import type { Joint, JointsData, RunData } from "../data";

/** Places among a joint's quantities. A coordinate's position and velocity, and the axes, follow the first. */
export const quantity = {
  position: 0,
  velocity: 3,
  effort: 6,
  force: 7,
  torque: 8,
  dissipated: 9,
  work: 10,
  forceX: 11,
  torqueX: 14,
};

/** As the trajectory names it. */
export const jointName = ({ name }: Joint, joint: number) => name ?? `joints.${joint}`;
export const effortUnit = (unit: string) => (unit === "m" ? "N" : "N m");

const coordinates = new Map([
  ["ball", ["twist", "swing x", "swing y"]],
  ["hinge", ["angle"]],
  ["screw", ["angle"]],
  ["slider", ["travel"]],
  ["universal", ["first angle", "second angle"]],
  ["cylindrical", ["angle", "travel"]],
  ["planar", ["x", "y", "angle"]],
]);

/** The name and the unit of each motion that a joint leaves free. */
export function coordinatesOf({ type, motor, limits }: Joint): { name: string; unit: string }[] {
  const names = type === "distance" && (motor || limits) ? ["extension"] : (coordinates.get(type) ?? []);
  return names.map((name) => ({ name, unit: /angle|twist|swing/.test(name) ? "rad" : "m" }));
}

export class JointResults {
  readonly joints: Joint[];
  readonly time;
  readonly isThinned;
  readonly quantities;
  readonly breakTimes;
  private readonly ranges;
  private readonly energies;
  private readonly firstCurves;
  private readonly curves;

  constructor(data: RunData, results: JointsData) {
    this.joints = data.scenario.joints ?? [];
    this.time = doubles(results.time);
    this.isThinned = this.time.length < data.frames;
    this.quantities = results.quantities;
    this.breakTimes = data.summary?.break_time ?? [];
    this.ranges = floats(results.ranges);
    this.energies = floats(results.energies);
    this.firstCurves = integers(results.firstCurves);
    this.curves = floats(results.curves);
  }

  range(joint: number, which: number): [number, number] {
    const at = 2 * (joint * this.quantities + which);
    return [this.ranges[at], this.ranges[at + 1]];
  }

  peak(joint: number, which: number): number {
    return Math.max(...this.range(joint, which).map(Math.abs));
  }

  /** The dissipated energy or the work, at the last frame. */
  total(joint: number, which: number): number {
    return this.energies[2 * joint + which - quantity.dissipated];
  }

  hasCurves(joint: number): boolean {
    return this.firstCurves[joint] >= 0;
  }

  curve(joint: number, which: number): Float64Array {
    const varies = (other: number) => this.range(joint, other)[0] < this.range(joint, other)[1];
    const points = this.time.length;
    if (!varies(which)) return new Float64Array(points).fill(this.range(joint, which)[0]);
    let row = this.firstCurves[joint];
    for (let earlier = 0; earlier < which; ++earlier) if (varies(earlier)) ++row;
    return Float64Array.from(this.curves.subarray(row * points, (row + 1) * points));
  }
}
