// The tables of `jounce analyze`.
import type { Details, Limit, RunData } from "../data";
import { badge, element, folded, table } from "../dom";
import { counted, measure, scaleFor, shown } from "../numbers";

const amount = (value: number | null, unit: string) => measure(value, unit === "1" ? "" : unit, 4);

function span({ window }: Pick<Details, "window">): string {
  if (!window) return "";
  const { factor, unit } = scaleFor(Math.abs(window[1]), "s");
  return `${[...new Set(window.map((time) => shown(time * factor)))].join(" to ")} ${unit}`;
}

function bounds({ min, max, unit }: Limit): string {
  return [min !== null && `≥ ${amount(min, unit)}`, max !== null && `≤ ${amount(max, unit)}`]
    .filter(Boolean)
    .join(", ");
}

/** The value as a share of its upper limit. */
function gauge({ value, max, verdict }: Limit): HTMLElement | null {
  if (value === null || max === null || max <= 0) return null;
  const share = Math.abs(value) / max;
  const bar = element("i");
  bar.style.width = `${100 * Math.min(share, 1)}%`;
  return element("span", "share", element("span", `gauge ${verdict}`, bar), `${shown(100 * share, 3)}%`);
}

export function criteria({ analysis, scenario }: RunData): HTMLElement | null {
  const { limits, verdict } = analysis;
  if (!verdict) {
    const hasLimits = (scenario.limits ?? []).length > 0;
    return hasLimits
      ? element("section", "card criteria unknown", element("h2", "", "No limit can be judged yet"))
      : null;
  }
  const count = limits.filter((limit) => limit.verdict === verdict).length;
  const headline = { pass: "met", fail: "not met", unknown: "not judged" }[verdict];
  const rows = limits.map((limit) => [
    badge(limit.verdict),
    element(
      "span",
      "",
      `${limit.channel}: ${limit.criterion}`,
      ...[limit.reason, limit.note].map((text) => text && element("small", "", text)),
    ),
    amount(limit.value, limit.unit),
    bounds(limit),
    gauge(limit),
    element("span", "muted", [limit.filter, span(limit)].filter(Boolean).join(", ")),
  ]);
  return element(
    "section",
    `card criteria ${verdict}`,
    element("h2", "", `${count} of ${counted(limits.length, "limit")} ${headline}`),
    table(["", "Criterion", "#Value", "#Limit", "", "Filter and time"], rows),
  );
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
