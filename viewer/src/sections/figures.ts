// The figures of `jounce analyze`: those that lead, the vehicles', the ratings against a test, and all the rest.
import type { Details, RunData } from "../data";
import { element, folded, table } from "../dom";
import { measure, scaleFor, shown } from "../numbers";

export const amount = (value: number | null, unit: string) => measure(value, unit === "1" ? "" : unit, 4);

export function span({ window }: Pick<Details, "window">): string {
  if (!window) return "";
  const { factor, unit } = scaleFor(Math.abs(window[1]), "s");
  return `${[...new Set(window.map((time) => shown(time * factor)))].join(" to ")} ${unit}`;
}

export function ratings({ analysis }: RunData): HTMLElement | null {
  const rows = analysis.comparisons.flatMap(({ channel, against, components }) =>
    Object.entries(components).map(([name, rating]) => [
      `${channel}, ${name}`,
      against,
      rating.grade ?? rating.reason,
      ...[rating.rating, rating.corridor, rating.phase, rating.magnitude, rating.slope].map((score) =>
        score?.toFixed(2),
      ),
    ]),
  );
  if (rows.length === 0) return null;
  return element(
    "section",
    "card ratings",
    element("h2", "", "Against the test, after ISO/TS 18571"),
    table(["Simulated", "Measured", "Grade", "#Rating", "#Corridor", "#Phase", "#Magnitude", "#Slope"], rows),
  );
}

export function leadingFigures({ analysis }: RunData): HTMLElement | null {
  const rows = Object.entries(analysis.channels)
    .filter(([, { mount }]) => mount)
    .map(([name, { leading, impacts = [] }]) => {
      const figures = Object.entries(leading)
        .filter(([, { value }]) => value !== null)
        .map(([key, { value, unit, filter, doubt }]) => [key, amount(value, unit), filter, doubt && "in doubt"]);
      for (const impact of impacts) {
        if (impact.pdof_degrees === undefined) continue;
        const direction = `from ${shown(Math.round(impact.pdof_degrees))}°`;
        figures.push([`impact at ${span(impact)}`, `${amount(impact.delta_v, "m/s")} ${direction}`]);
      }
      const each = figures.map(([key, value, ...remarks]) => {
        const remark = remarks.filter((text) => text && text !== "none").join(", ");
        return element(
          "span",
          "",
          `${key} `,
          element("b", "", value),
          element("span", "muted", remark && ` ${remark}`),
        );
      });
      return element("div", "", element("dt", "", name), element("dd", "", ...each));
    });
  if (rows.length === 0) return null;
  return element("section", "card leading", element("h2", "", "Key figures"), element("dl", "", ...rows));
}

export function vehicles({ analysis }: RunData): HTMLElement | null {
  const rows = Object.entries(analysis.vehicles ?? {}).map(([name, vehicle]) => [
    name,
    amount(vehicle.ees, "m/s"),
    vehicle.rest_time === null ? `not yet, at ${measure(vehicle.speed, "m/s")}` : measure(vehicle.rest_time, "s"),
    `${vehicle.position
      .slice(0, 2)
      .map((value) => shown(Number(value.toFixed(2)), 9))
      .join(", ")} m`,
    `${shown(Math.round(vehicle.heading_degrees))}°`,
    element(
      "div",
      "",
      ...Object.entries(vehicle.damage).map(([side, { width, c }]) => {
        const depths = c.map((depth) => Math.round(1000 * depth)).join(", ");
        return element("div", "", `${side}, ${measure(width, "m")} wide: C1 to C6 ${depths} mm`);
      }),
    ),
  ]);
  if (rows.length === 0) return null;
  const headings = ["Vehicle", "#EES", "#At rest", "#Ends at x, y", "#Heading", "Damage"];
  return element("section", "card vehicles", element("h2", "", "Vehicles"), table(headings, rows));
}

export function figures({ analysis }: RunData): HTMLElement | null {
  const channels = Object.entries(analysis.channels).map(([name, channel]) => {
    const rows = Object.entries(channel.details).map(([key, details]) => [
      key,
      amount(channel[key] as number | null, details.unit),
      details.filter,
      span(details),
      details.customary_limit,
      details.reason ?? [details.note, details.doubt].filter(Boolean).join(" Also, "),
    ]);
    const { impacts = [] } = channel;
    if (impacts.length > 1)
      rows.push(
        ...impacts.map((impact, i) => [
          `delta_v, impact ${i + 1}`,
          amount(impact.delta_v, "m/s"),
          "",
          span(impact),
          "",
          "",
        ]),
      );
    return folded(name, table(["Figure", "#Value", "Filter", "Time", "Customary limit", ""], rows));
  });
  if (channels.length === 0) return null;
  return element("section", "card figures", element("h2", "", "Every figure of each sensor"), ...channels);
}
