// Airbags, and the routes of belts that wrap.
import { CylinderGeometry, Group, MeshLambertMaterial, SphereGeometry, Vector3 } from "three";

import { floats, indices } from "../blocks";
import type { RunData } from "../data";
import { Anchors } from "./anchors";
import type { Motion } from "./motion";
import { Rods } from "./rods";

export class Restraints {
  readonly group = new Group();
  private readonly updates: (() => void)[] = [];

  /** `radius` is that of a belt. */
  constructor(
    private readonly motion: Motion,
    data: RunData,
    radius: number,
  ) {
    this.addAirbags(data);
    this.addBelts(data, radius);
  }

  update() {
    for (const update of this.updates) update();
  }

  private addAirbags({ scenario: { airbags = [] }, replay }: RunData) {
    if (!replay?.airbagVolume) return;
    const volumes = floats(replay.airbagVolume);
    const anchors = new Anchors(this.motion);
    const fabric = new MeshLambertMaterial({ color: "#fff3d0", transparent: true, opacity: 0.65 });
    const bags = new Rods(new SphereGeometry(1, 32, 20).scale(1, 0.5, 1), fabric, airbags.length);
    const ends = airbags.map(({ body, point, direction, depth }) =>
      [0, depth].map((reach) =>
        anchors.on(body, new Vector3(...direction).setLength(reach).add(new Vector3(...point))),
      ),
    );
    const fullest = airbags.map((_, bag) =>
      volumes.reduce((most, volume, i) => (i % airbags.length === bag && volume > volumes[most] ? i : most), bag),
    );
    this.group.add(bags);
    this.updates.push(() => {
      bags.count = 0;
      airbags.forEach(({ depth, diameter }, bag) => {
        const at = this.motion.frame * airbags.length + bag;
        const share = (volume: number) => volume / ((Math.PI / 6) * diameter ** 2 * depth);
        // It fills evenly, and is then flattened by what presses into it.
        const girth = Math.cbrt(share(volumes[Math.min(at, fullest[bag])]));
        const [foot, front] = ends[bag].map((end) => end());
        bags.span(foot, foot.clone().lerp(front, share(volumes[at]) / girth ** 2), (girth * diameter) / 2);
      });
    });
  }

  private addBelts({ scenario: { belts = [] }, replay }: RunData, radius: number) {
    if (!replay?.beltStarts || !replay.beltCorners) return;
    const { motion } = this;
    const [starts, corners] = [indices(replay.beltStarts), floats(replay.beltCorners)];
    const most =
      starts.reduce((longest, start, i) => Math.max(longest, start - (starts[i - 1] ?? 0)), 0) * belts.length;
    const webbing = new Rods(new CylinderGeometry(1, 1, 1, 12), new MeshLambertMaterial({ color: "#232a33" }), most);
    const carriers = belts.map(({ bodies }) => motion.names.indexOf(bodies[0]));
    this.group.add(webbing);
    this.updates.push(() => {
      webbing.count = 0;
      carriers.forEach((body, belt) => {
        // Between two frames it goes along with its first body.
        const shift = new Vector3();
        if (body >= 0)
          shift.setFromMatrixPosition(motion.poses[body]).sub(motion.positionAt(motion.frame, body, new Vector3()));
        const corner = (i: number) => new Vector3().fromArray(corners, 3 * i).add(shift);
        const at = motion.frame * belts.length + belt;
        for (let i = starts[at] + 1; i < starts[at + 1]; ++i) webbing.span(corner(i - 1), corner(i), radius);
      });
    });
  }
}
