// The 3D scene at the clock's time.
import { Plane, Vector3 } from "three";

import type { Clock } from "../clock";
import type { RunData } from "../data";
import { Arrows } from "./arrows";
import { Bodies, type Look } from "./bodies";
import { Colours } from "./colours";
import { Dents } from "./dents";
import { Links } from "./links";
import type { Motion } from "./motion";
import { Planes } from "./planes";
import { asDrawn, shapesOf } from "./shapes";
import { actionBox, enclosures, isTravelling, leaders, meanPosition } from "./survey";
import type { View } from "./view";

export const viewpoints = new Map([
  ["oblique", new Vector3(-0.32, -1, 0.36)],
  ["side", new Vector3(0, -1, 0.001)],
  ["end", new Vector3(1, 0, 0.001)],
  ["top", new Vector3(0, -0.001, 1)],
]);

export class Replay {
  readonly colours: Colours;
  readonly arrows: Arrows;
  readonly links: Links;
  readonly planes: Planes;
  /** "auto" for the bodies that hide others, "fixed" for those and all that are not free, "all" or "none". */
  seeThrough = "auto";
  /** What the user chose for single bodies. */
  readonly looks = new Map<number, Look>();
  /** The bodies that the camera goes along with. */
  followed: number[];
  private readonly shapes;
  private readonly bodies: Bodies;
  private readonly dents: Dents;
  private readonly enclosures: Set<number>;
  private box;
  private cut: { axis: number; share: number } | null = null;
  private centre = new Vector3();
  private isStale = true;

  constructor(
    readonly view: View,
    private readonly motion: Motion,
    private readonly clock: Clock,
    data: RunData,
  ) {
    this.shapes = shapesOf(data.shapes);
    this.followed = isTravelling(motion, this.shapes) ? leaders(motion) : [];
    this.box = actionBox(motion, this.shapes, this.followed);
    const size = this.box.getSize(new Vector3()).length();
    const mostArrows = data.replay?.mostArrows ?? 0;
    this.enclosures = enclosures(motion, this.shapes);
    const drawn = asDrawn(this.shapes, motion, data.scenario.joints ?? [], 0.015 * size);
    this.dents = new Dents(motion, data, drawn);
    this.bodies = new Bodies(motion, drawn);
    this.colours = new Colours(motion);
    this.arrows = new Arrows(motion, mostArrows, (0.25 * size) / Math.max(mostArrows, 1) ** 0.25);
    this.arrows.group.visible = mostArrows <= 300;
    this.links = new Links(motion, data, size);
    this.planes = new Planes(motion, this.shapes, actionBox(motion, this.shapes, []), size);
    view.scene.add(this.bodies.group, this.arrows.group, this.links.group, this.planes.group);
    view.prepare = () => this.update();
    clock.watch(() => this.refresh());
    this.arrange();
    this.lookFrom("oblique");
  }

  refresh() {
    this.isStale = true;
    this.view.redraw();
  }

  lookOf(body: number): Look {
    const { seeThrough } = this;
    const isInTheWay = this.enclosures.has(body) || (seeThrough === "fixed" && !this.motion.isFree(body));
    return this.looks.get(body) ?? (seeThrough === "all" || (seeThrough !== "none" && isInTheWay) ? "clear" : "solid");
  }

  arrange() {
    this.bodies.arrange((body) => this.lookOf(body));
    this.refresh();
  }

  lookFrom(viewpoint: string) {
    this.update();
    // A lone block fills its box to the corners, and a crowd does not.
    const margin = this.motion.count < 10 ? 0.04 * this.box.getSize(new Vector3()).length() : 0;
    this.view.frame(this.box.clone().expandByScalar(margin).translate(this.centre), viewpoints.get(viewpoint)!);
  }

  follow(bodies: number[]) {
    this.update();
    this.followed = bodies;
    this.centre = this.followedCentre();
    this.box = actionBox(this.motion, this.shapes, bodies);
  }

  /** Takes away what lies beyond `share` of the scene along an axis, as the oblique view sees it. */
  cutAlong(axis: number, share: number) {
    this.cut = axis < 0 ? null : { axis, share };
    this.refresh();
  }

  pick(event: MouseEvent): number {
    const cuts = this.view.renderer.clippingPlanes;
    return this.bodies.pick(this.view.rayAt(event), (point) => cuts.every((cut) => cut.distanceToPoint(point) >= 0));
  }

  private followedCentre(): Vector3 {
    return meanPosition(this.followed, (body, out) => out.setFromMatrixPosition(this.motion.poses[body]));
  }

  private cutPlanes(): Plane[] {
    if (!this.cut) return [];
    const { axis, share } = this.cut;
    const normal = new Vector3().setComponent(axis, axis === 2 ? -1 : 1);
    const point = new Vector3().lerpVectors(this.box.min, this.box.max, share).add(this.centre);
    return [new Plane().setFromNormalAndCoplanarPoint(normal, point)];
  }

  private update() {
    if (!this.isStale) return;
    this.isStale = false;
    this.motion.moveTo(this.clock.time);
    const centre = this.followedCentre();
    this.view.travel(centre.clone().sub(this.centre));
    this.centre = centre;
    this.view.renderer.clippingPlanes = this.cutPlanes();
    this.dents.update();
    this.bodies.update((body, out) => this.colours.paint(body, out));
    for (const drawn of [this.arrows, this.links, this.planes]) if (drawn.group.visible) drawn.update();
  }
}
