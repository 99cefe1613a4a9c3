// The table of joints, and the plots of the one that is chosen.
import type { Clock } from "../clock";
import { button, type Child, choice, element, table } from "../dom";
import { jointCurves } from "../joints/curves";
import { coordinatesOf, effortUnit, jointName, type JointResults, quantity } from "../joints/results";
import { findNames } from "../names";
import { counted, measure, scaleFor, shown } from "../numbers";
import { addPlot } from "../plots/plot";

const mostRows = 200;
const headings = ["Joint", "Type", "#Position", "#Peak speed", "#Peak effort", "#Peak force", "#Peak torque"];
const withoutNoise = (value: number) => (Math.abs(value) < 1e-9 ? 0 : value);
const amount = (value: number, unit: string) => measure(withoutNoise(value), unit);

function span(range: [number, number], unit: string): string {
  const [least, greatest] = range.map(withoutNoise);
  const scale = scaleFor(Math.max(-least, greatest), unit);
  return `${shown(least * scale.factor, 3)} to ${shown(greatest * scale.factor, 3)} ${scale.unit}`;
}

/** All but its name. */
function figureCells(results: JointResults, joint: number): Child[] {
  const { type, motor } = results.joints[joint];
  const coordinates = coordinatesOf(results.joints[joint]);
  const lines = (text: (i: number, unit: string) => string, isNamed: boolean) => {
    const each = coordinates.map(({ name, unit }, i) =>
      element("div", "", isNamed && element("span", "muted", `${name} `), text(i, unit)),
    );
    return each.length > 0 ? element("div", "", ...each) : "–";
  };
  const broke = results.breakTimes[joint];
  return [
    type,
    lines((i, unit) => span(results.range(joint, quantity.position + i), unit), coordinates.length > 1),
    lines((i, unit) => amount(results.peak(joint, quantity.velocity + i), `${unit}/s`), false),
    motor ? amount(results.peak(joint, quantity.effort), effortUnit(coordinates[0].unit)) : "–",
    amount(results.peak(joint, quantity.force), "N"),
    amount(results.peak(joint, quantity.torque), "N m"),
    amount(results.total(joint, quantity.dissipated), "J"),
    motor ? amount(results.total(joint, quantity.work), "J") : "–",
    typeof broke === "number" ? measure(broke, "s") : "–",
  ];
}

/** The greatest comes first. */
function sortKeys(results: JointResults) {
  const peak = (which: number) => (joint: number) => results.peak(joint, which);
  const total = (which: number) => (joint: number) => Math.abs(results.total(joint, which));
  return new Map([
    ["scenario", (joint: number) => -joint],
    ["speed", peak(quantity.velocity)],
    ["effort", peak(quantity.effort)],
    ["force", peak(quantity.force)],
    ["torque", peak(quantity.torque)],
    ["dissipated", total(quantity.dissipated)],
    ["work", total(quantity.work)],
    ["break", (joint: number) => -(results.breakTimes[joint] ?? Number.MAX_VALUE)],
  ]);
}

class JointSection {
  private readonly names: string[];
  private readonly search = Object.assign(element("input"), { type: "search", placeholder: "Find a joint" });
  private readonly list = element("div");
  private readonly heading = element("h3", "chosen");
  private readonly grid = element("div", "plot-grid");
  private sortKey = (joint: number) => -joint;
  private chosen = -1;
  private removers: (() => void)[] = [];

  constructor(
    page: HTMLElement,
    private readonly results: JointResults,
    private readonly clock: Clock,
  ) {
    this.names = results.joints.map(jointName);
    this.search.ariaLabel = "Joint";
    this.search.addEventListener("input", () => this.choose(findNames(this.names, this.search.value).named));
    const keys = sortKeys(results);
    const options = [...keys.keys()].map((key): [string, string] => [key, key]);
    const order = choice("Order", options, "scenario", (key) => {
      this.sortKey = keys.get(key)!;
      this.fillTable();
    });
    const note = "At the frames, so a shorter peak may be missed. Click a name to plot that joint.";
    const tools = element("span", "actions bar", order, this.search);
    const header = element(
      "header",
      "",
      element("h2", "", counted(this.names.length, "joint")),
      element("span", "muted", note),
      tools,
    );
    page.append(element("section", "card joints", header, this.list, this.heading, this.grid));
    const plotted = [...this.names.keys()].filter((joint) => results.hasCurves(joint));
    this.choose(plotted.find((joint) => results.joints[joint].motor) ?? plotted[0]);
  }

  /** -1 keeps the one that is chosen. */
  private choose(joint: number) {
    if (joint >= 0 && joint !== this.chosen) {
      this.chosen = joint;
      for (const remove of this.removers) remove();
      const hasCurves = this.results.hasCurves(joint);
      const remedy = ": the page has room only for the joints of greatest force. jounce export --joint gives any.";
      this.heading.replaceChildren(this.names[joint], element("span", "muted", !hasCurves && remedy));
      const curves = hasCurves ? jointCurves(this.results, joint) : [];
      this.removers = curves.map((one) => addPlot(this.grid, one, this.clock).remove);
    }
    this.fillTable();
  }

  private fillTable() {
    const { found } = findNames(this.names, this.search.value);
    const keys = this.names.map((_, joint) => this.sortKey(joint));
    found.sort((a, b) => keys[b] - keys[a]);
    const rows = found.slice(0, mostRows).map((joint) => {
      const name = button(this.names[joint], () => this.choose(joint));
      name.ariaPressed = String(joint === this.chosen);
      return [name, ...figureCells(this.results, joint)];
    });
    const scrolled = this.list.firstElementChild?.scrollTop ?? 0;
    const made = table([...headings, "#Dissipated", "#Work", "#Broke at"], rows);
    const rest = `The first ${mostRows} of ${counted(found.length, "joint")}. Search or reorder for others.`;
    this.list.replaceChildren(
      made,
      element("p", "muted", found.length > mostRows && rest, found.length === 0 && "No joint has that in its name."),
    );
    made.scrollTop = scrolled;
  }
}

export function addJoints(page: HTMLElement, results: JointResults, clock: Clock) {
  new JointSection(page, results, clock);
}
