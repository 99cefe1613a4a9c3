// The plots of the body that was picked.
import type { Clock } from "../clock";
import { button, element } from "../dom";
import { measure } from "../numbers";
import type { Curves } from "../plots/curves";
import { addPlot } from "../plots/plot";
import type { Motion } from "../replay/motion";

function bodyCurves(motion: Motion, body: number): Curves[] {
  const { time, count, origin } = motion;
  const column = (values: Float32Array, width: number, axis = 0, offset = 0) =>
    time.map((_, frame) => values[(frame * count + body) * width + axis] + offset);
  const axes = (values: Float32Array | undefined, offset = [0, 0, 0]) =>
    values
      ? [..."xyz"].map((axis, i) => ({ label: `along ${axis}`, role: "", values: column(values, 3, i, offset[i]) }))
      : [];
  const main = (label: string, values: Float32Array) => ({ label, role: "main", values: column(values, 1) });
  const peaks = motion.isThinned ? "thinned: the greatest around each kept frame" : "at the frames";
  const plot = (title: string, unit: string, series: Curves["series"], caption = "at the frames") => {
    return { kind: "body", title, caption, unit, xLabel: "", xUnit: "", x: time, series, bands: [], levels: [] };
  };
  const sums = axes(motion.contactForce).map((series) => ({ ...series, label: `sum ${series.label}` }));
  const force = plot("Contact force", "N", [...sums, main("greatest from one body", motion.load)], peaks);
  if (motion.fixed[body]) return [force];
  return [
    force,
    plot("Velocity", "m/s", [...axes(motion.velocity), main("speed", motion.speed)], peaks),
    plot("Position", "m", axes(motion.position, origin), motion.isThinned ? "thinned" : undefined),
    plot(
      "Angular velocity",
      "rad/s",
      axes(motion.angularVelocity).map((series) => ({ ...series, label: series.label.replace("along", "about") })),
    ),
  ].filter(({ series }) => series.length > 0);
}

export class BodyPanel {
  /** -1 for none. */
  body = -1;
  onChange = () => {};
  readonly actions = element("span", "actions");
  private readonly card = element("section", "body");
  private removers: (() => void)[] = [];

  constructor(
    parent: HTMLElement,
    private readonly motion: Motion,
    private readonly clock: Clock,
  ) {
    this.card.hidden = true;
    this.actions.append(button("Close", () => this.select(-1)));
    parent.append(this.card);
  }

  select(body: number) {
    const { motion, card } = this;
    this.body = body;
    for (const remove of this.removers) remove();
    this.removers = [];
    card.hidden = body < 0;
    card.replaceChildren();
    if (body >= 0) {
      const kind = motion.fixed[body] ? "fixed" : motion.driven[body] ? "driven" : measure(motion.mass[body], "kg", 4);
      const name = element("h2", "", motion.names[body]);
      card.append(element("header", "", name, element("span", "muted", kind), this.actions));
      this.removers = bodyCurves(motion, body).map((curves) => addPlot(card, curves, this.clock).remove);
      if (card.getBoundingClientRect().top < 0) card.scrollIntoView({ behavior: "smooth" });
    }
    this.onChange();
  }
}
