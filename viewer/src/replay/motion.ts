// The bodies and their poses at any time.
import { Matrix4, Quaternion, Vector3 } from "three";

import { doubles, floats, indices, shorts } from "../blocks";
import type { ReplayData, RunData } from "../data";
import { placeOf } from "../numbers";

export const travellingJoints = ["slider", "screw", "cylindrical", "planar"];

const unscaled = new Vector3(1, 1, 1);
const [place, nextPlace] = [new Vector3(), new Vector3()];
const [turn, nextTurn] = [new Quaternion(), new Quaternion()];

/** Each array holds all the bodies of one frame, and then those of the next. */
export class Motion {
  readonly names;
  readonly count;
  readonly mass;
  readonly fixed;
  readonly driven: boolean[];
  /** Bodies of one family have one colour. */
  readonly family: string[];
  readonly isThinned;
  readonly origin;
  /** Where joints hold a body to the world, and keep it near. */
  readonly pivots: Vector3[];
  readonly time;
  readonly position;
  readonly speed;
  readonly load;
  readonly velocity;
  readonly angularVelocity;
  readonly contactForce;
  readonly arrows;
  readonly arrowStarts;
  private readonly orientation;
  private readonly entries;

  /** Where `moveTo` put the bodies, and the frame that is nearest to then. */
  readonly poses: Matrix4[];
  frame = 0;

  constructor(data: RunData, replay: ReplayData) {
    this.names = data.bodies.name;
    this.count = this.names.length;
    this.mass = doubles(data.bodies.mass);
    this.fixed = Array.from(doubles(data.bodies.fixed), Boolean);
    const listed = new Map(data.scenario.bodies.map((body) => [body.name, body]));
    const entries = this.names.map((name) => listed.get(name) ?? listed.get(name.replace(/\[\d+\]$/, "")));
    this.entries = entries;
    this.driven = entries.map((entry) => entry?.driven ?? false);
    this.family = entries.map((entry) => entry?.group ?? entry?.name.replace(/[\W_]*\d+\W*$/, "") ?? "");
    this.joinFamilies(data.scenario.joints ?? []);
    this.origin = replay.origin;
    const pivoted = (data.scenario.joints ?? []).filter(({ type }) => !travellingJoints.includes(type));
    this.pivots = pivoted.flatMap(({ bodies, point, second_point }) =>
      [point, second_point ?? point]
        .filter((_, side) => bodies[side] === "world")
        .map((pivot) => new Vector3(...pivot).sub(new Vector3(...replay.origin))),
    );
    this.time = doubles(replay.time);
    this.isThinned = this.time.length < data.frames;
    this.position = floats(replay.position);
    this.orientation = shorts(replay.orientation);
    this.speed = floats(replay.speed);
    this.load = floats(replay.load);
    this.velocity = replay.velocity && floats(replay.velocity);
    this.angularVelocity = replay.angularVelocity && floats(replay.angularVelocity);
    this.contactForce = replay.contactForce && floats(replay.contactForce);
    this.arrows = floats(replay.arrows);
    this.arrowStarts = indices(replay.arrowStarts);
    this.poses = this.names.map(() => new Matrix4());
  }

  isFree(body: number): boolean {
    return !this.fixed[body] && !this.driven[body];
  }

  positionAt(frame: number, body: number, out: Vector3): Vector3 {
    return out.fromArray(this.position, 3 * (frame * this.count + body));
  }

  poseAt(frame: number, body: number, out: Matrix4): Matrix4 {
    return out.compose(this.positionAt(frame, body, place), this.turnAt(frame, body, turn), unscaled);
  }

  /** The pose that the scenario's points are given on. A joint's `start` may have moved it by frame 0. */
  writtenPose(body: number, out: Matrix4): Matrix4 {
    const { position, orientation: [w, x, y, z] = [1, 0, 0, 0], repeat } = this.entries[body] ?? {};
    if (!position) return this.poseAt(0, body, out);
    place.fromArray(position).sub(nextPlace.fromArray(this.origin));
    if (repeat) {
      const copy = Number(/\[(\d+)\]$/.exec(this.names[body])?.[1] ?? 0);
      const [across, deep] = repeat.count;
      const cell = new Vector3(copy % across, Math.floor(copy / across) % deep, Math.floor(copy / across / deep));
      place.add(cell.multiply(nextPlace.fromArray(repeat.step)));
    }
    return out.compose(place, turn.set(x, y, z, w).normalize(), unscaled);
  }

  /** A few frames from the first to the last, for judging the whole run. */
  sampledFrames(most: number): number[] {
    const count = Math.min(most, this.time.length);
    return Array.from({ length: count }, (_, i) => Math.round((i * (this.time.length - 1)) / Math.max(count - 1, 1)));
  }

  moveTo(time: number) {
    const before = placeOf(this.time, time);
    const after = Math.min(before + 1, this.time.length - 1);
    const share = after === before ? 0 : (time - this.time[before]) / (this.time[after] - this.time[before]);
    this.frame = share > 0.5 ? after : before;
    this.poses.forEach((pose, body) => {
      this.positionAt(before, body, place).lerp(this.positionAt(after, body, nextPlace), share);
      this.turnAt(before, body, turn).slerp(this.turnAt(after, body, nextTurn), share);
      pose.compose(place, turn, unscaled);
    });
  }

  /** Free bodies that joints hold together, such as a dummy's limbs, are one family. */
  private joinFamilies(joints: { bodies: string[] }[]) {
    const numbers = new Map(this.names.map((name, body) => [name, body]));
    const parent = this.names.map((_, body) => body);
    const root = (body: number) => {
      for (; parent[body] !== body; body = parent[body]) parent[body] = parent[parent[body]];
      return body;
    };
    for (const joint of joints) {
      const [a, b] = joint.bodies.map((name) => numbers.get(name));
      if (a !== undefined && b !== undefined && this.isFree(a) && this.isFree(b)) parent[root(b)] = root(a);
    }
    parent.forEach((_, body) => (this.family[body] = this.family[root(body)]));
  }

  private turnAt(frame: number, body: number, out: Quaternion): Quaternion {
    const at = 4 * (frame * this.count + body);
    const wxyz = this.orientation;
    return out.set(wxyz[at + 1], wxyz[at + 2], wxyz[at + 3], wxyz[at]).normalize();
  }
}
