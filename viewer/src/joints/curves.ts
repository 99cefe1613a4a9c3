// The plots of one joint.
import type { Curves } from "../plots/curves";
import { coordinatesOf, effortUnit, type JointResults, quantity } from "./results";

export function jointCurves(results: JointResults, joint: number): Curves[] {
  const caption = results.isThinned ? "at the frames, thinned with the peaks kept" : "at the frames";
  const line = (label: string, which: number, role = "") => ({ label, role, values: results.curve(joint, which) });
  const plot = (title: string, unit: string, series: Curves["series"]): Curves => {
    return {
      kind: "joint",
      title,
      caption,
      unit,
      xLabel: "",
      xUnit: "",
      x: results.time,
      series,
      bands: [],
      levels: [],
    };
  };
  const coordinates = coordinatesOf(results.joints[joint]);
  const motion = (title: string, first: number, ending: string) =>
    [...new Set(coordinates.map(({ unit }) => unit))].map((unit) =>
      plot(
        title,
        unit + ending,
        coordinates.flatMap((one, i) => (one.unit === unit ? [line(one.name, first + i)] : [])),
      ),
    );
  const reaction = (size: number, x: number) => [
    ...(x < results.quantities ? [..."xyz"].map((axis, i) => line(axis, x + i)) : []),
    line("resultant", size, "main"),
  ];
  const { motor } = results.joints[joint];
  const energies = [line("dissipated", quantity.dissipated), ...(motor ? [line("work", quantity.work)] : [])];
  return [
    ...motion("Joint position", quantity.position, ""),
    ...motion("Joint velocity", quantity.velocity, "/s"),
    ...(motor ? [plot("Motor effort", effortUnit(coordinates[0].unit), [line("effort", quantity.effort)])] : []),
    plot("Joint force", "N", reaction(quantity.force, quantity.forceX)),
    plot("Joint torque", "N m", reaction(quantity.torque, quantity.torqueX)),
    ...(motor || results.peak(joint, quantity.dissipated) > 0 ? [plot("Joint energy", "J", energies)] : []),
  ];
}
