// A joint's settings in words.
import type { Joint, Motor } from "../data";
import { counted, measure } from "../numbers";
import { coordinatesOf, effortUnit } from "./results";

/** Each number that is given, as its label and its measure. */
const given = (...items: [label: string, value: number | undefined, unit: string][]) =>
  items.flatMap(([label, value, unit]) => (value === undefined ? [] : [`${label} ${measure(value, unit, 4)}`]));

const stiffnessUnit = (unit: string) => `${effortUnit(unit)}/${unit}`;
const dampingUnit = (unit: string) => `${effortUnit(unit)} s/${unit}`;

/** A knee without its stiffness does nothing, and a ball or a rod holds no tilt. */
function holdingText({ type, holding = {} }: Joint): string {
  const holdsTilt = type !== "ball" && type !== "distance";
  const gap = holding.stiffness && given(["stiffness", holding.stiffness, "N/m"], ["knee", holding.knee, "m"]);
  const tilt =
    holdsTilt &&
    holding.angular_stiffness &&
    given(["angular stiffness", holding.angular_stiffness, "N m/rad"], ["angular knee", holding.angular_knee, "rad"]);
  if (!gap && !tilt) return "rigid";
  const parts = [...(gap || ["rigid in translation"]), ...(tilt || (holdsTilt ? ["rigid in rotation"] : []))];
  return `bushing: ${parts.join(", ")}`;
}

function motorText(motor: Motor, unit: string): string {
  const units = { position: unit, velocity: `${unit}/s`, effort: effortUnit(unit) };
  const mode = (["position", "velocity", "effort"] as const).find((key) => motor[key]);
  const table = mode && motor[mode];
  const parts = ["no table"];
  if (table) {
    const [least, greatest] = [table.least, table.greatest].map((value) => measure(value, units[mode], 4));
    const range = `${least} to ${greatest} in ${counted(table.rows, "row")}`;
    parts[0] = `${mode} ${table.least === table.greatest ? least : range}`;
  }
  const gains = given(
    ["stiffness", motor.stiffness, stiffnessUnit(unit)],
    ["damping", motor.damping, dampingUnit(unit)],
  );
  // Gains act on an error, which a table of effort does not have.
  const isServo = gains.length > 0 && mode !== "effort";
  if (isServo) parts.push(...gains);
  parts.push(...given(["at most", motor.max_effort, units.effort]));
  return `${isServo ? "servo" : "motor"}: ${parts.join(", ")}`;
}

function stopsText(joint: Joint, unit: string): string {
  const { limits, cone, holding } = joint;
  if (!limits && !cone) return "";
  const ofBushing = unit === "m" ? holding?.stiffness : holding?.angular_stiffness;
  const stiffness = given(["stiffness", joint.limit_stiffness ?? ofBushing, stiffnessUnit(unit)]);
  const parts = [
    ...(limits ? [limits.map((limit) => measure(limit, unit, 4)).join(" to ")] : []),
    ...given(["cone", cone, "rad"]),
    stiffness[0] ?? "automatic stiffness",
    ...given(["restitution", joint.restitution, ""]),
  ];
  return `limits: ${parts.join(", ")}`;
}

export function jointSettings(joint: Joint): string {
  const coordinates = coordinatesOf(joint);
  const unit = coordinates[0]?.unit ?? "m";
  const start = (values: number[] | undefined, label: string, ending: string) =>
    values && `${label} ${values.map((value, i) => measure(value, coordinates[i].unit + ending, 4)).join(", ")}`;
  return [
    holdingText(joint),
    given(
      ["lead", joint.lead, "m"],
      ["spring", joint.stiffness, stiffnessUnit(unit)],
      ["at rest at", joint.rest, unit],
      ["damper", joint.damping, dampingUnit(unit)],
      ["friction", joint.friction, effortUnit(unit)],
    ).join(", "),
    stopsText(joint, unit),
    joint.motor && motorText(joint.motor, unit),
    start(joint.start?.position, "starts at", ""),
    start(joint.start?.velocity, "starts with", "/s"),
    given(["breaks at", joint.break_force, "N"], ["breaks at", joint.break_torque, "N m"]).join(", "),
  ]
    .filter(Boolean)
    .join("; ");
}
