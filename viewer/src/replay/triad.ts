import { type Quaternion, Vector3 } from "three";

import { element } from "../dom";

const armLength = 24;

/** The world's axes as the camera sees them. */
export class Triad {
  private readonly axes = [..."xyz"].map((name) => ({ arm: element("i", name), label: element("span", name, name) }));
  readonly element = element("div", "triad", ...this.axes.flatMap(({ arm, label }) => [arm, label]));

  turn(camera: Quaternion) {
    this.axes.forEach(({ arm, label }, axis) => {
      const seen = new Vector3().setComponent(axis, armLength).applyQuaternion(camera.clone().invert());
      arm.style.width = `${Math.hypot(seen.x, seen.y)}px`;
      arm.style.transform = `rotate(${Math.atan2(-seen.y, seen.x)}rad)`;
      label.style.transform = `translate(${1.35 * seen.x - 3}px, ${-1.35 * seen.y - 8}px)`;
    });
  }
}
