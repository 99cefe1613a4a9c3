// The settings as the run used them: the scenario's, the defaults and the engine's choices.
import type { RunData, Settings } from "../data";
import { element, folded, table } from "../dom";
import { jointSettings } from "../joints/description";
import { jointName } from "../joints/results";
import { measure, shown } from "../numbers";

function unitOf(key: string, law: unknown, curve: unknown): string {
  const isFoam = typeof curve === "object" && curve !== null && "stress" in curve;
  const units = new Map([
    ["stiffness", law === "foundation" ? "Pa/m" : "N/m"],
    ["unloading_stiffness", isFoam ? "Pa" : "N/m"],
    ["damping", law === "foundation" || isFoam ? "Pa s/m" : "N s/m"],
    ["density", "kg/m³"],
    ["youngs_modulus", "Pa"],
  ]);
  return units.get(key) ?? "";
}

function described(values: Settings, law: unknown): string {
  const parts = Object.entries(values).map(([key, value]) => {
    const name = key.replaceAll("_", " ");
    if (typeof value === "number") return `${name} ${measure(value, unitOf(key, values.law ?? law, values.curve))}`;
    if (Array.isArray(value)) return `${name} of ${value.length} points`;
    return key === "law" ? `${String(value)} law` : `${name} ${JSON.stringify(value)}`;
  });
  return parts.join(", ");
}

function steps({ scenario, summary }: RunData): string {
  const { dt } = scenario.integrator;
  const asked = dt === "auto" ? "automatic" : `${measure(dt, "s")}, as stated`;
  if (!summary) return asked;
  const range = `, ${measure(summary.shortest_step, "s", 2)} to ${measure(summary.longest_step, "s", 2)}`;
  return `${summary.steps.toLocaleString("en")}, ${asked}${dt === "auto" ? range : ""}`;
}

export function settings(data: RunData): HTMLElement {
  const { integrator, contact, output, gravity, materials, contact_pairs, joints, couplings } = data.scenario;
  const main = [
    ["Integrator", `${integrator.method}, ${integrator.accuracy}${integrator.sleep ? ", with sleep" : ""}`],
    ["Steps", steps(data)],
    ["Contact", described(contact, contact.law)],
    ...(data.summary?.stiffness_reason ? [["Stiffness", `automatic, ${data.summary.stiffness_reason}`]] : []),
    ["Gravity", `${gravity.map((value) => shown(value)).join(", ")} m/s²`],
    ["Output", `frames at ${shown(output.rate)} Hz, sensors at ${shown(output.sensor_rate)} Hz`],
  ];
  const more = [
    ...Object.entries(materials ?? {}).map(([name, values]) => ["material", name, described(values, contact.law)]),
    ...(contact_pairs ?? []).map(({ between, ...values }) => [
      "pair",
      between.join(" and "),
      described(values, contact.law),
    ]),
    ...(joints ?? []).map((joint, index) => {
      const broke = data.summary?.break_time?.[index];
      const fate = typeof broke === "number" ? `; broke at ${measure(broke, "s")}` : "";
      return [joint.type, jointName(joint, index), `${joint.bodies.join(" to ")}; ${jointSettings(joint)}${fate}`];
    }),
    ...(couplings ?? []).map(({ name, joints: [first, second], ratio }, index) => [
      "coupling",
      name ?? `couplings.${index}`,
      `${second} = ${shown(ratio, 6)} × ${first}`,
    ]),
  ];
  return element(
    "section",
    "card settings",
    element("h3", "", "Settings, with the engine's choices filled in"),
    element(
      "dl",
      "",
      ...main.map(([name, text]) => element("div", "", element("dt", "", name), element("dd", "", text))),
    ),
    more.length > 0 && folded("Materials, pairs and joints", table(["Kind", "Name", "Settings"], more)),
  );
}
