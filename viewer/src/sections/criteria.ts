// The verdict on each limit, the worst first.
import type { Limit, RunData } from "../data";
import { badge, button, element, table } from "../dom";
import { counted, shown } from "../numbers";
import { amount, span } from "./figures";

const worstFirst = ["fail", "unknown", "pass"];

/** A limit holds the magnitude of a figure along an axis, whose sign is only a direction. */
function judgedValue({ criterion, value, unit }: Limit): [number | null, string] {
  const axis = /_[fmv]?([xyz])(_g)?$/.exec(criterion)?.[1];
  if (!axis || value === null) return [value, amount(value, unit)];
  return [Math.abs(value), `${amount(Math.abs(value), unit)} along ${value < 0 ? "−" : "+"}${axis}`];
}

function bounds({ min, max, unit }: Limit): string {
  return [min !== null && `≥ ${amount(min, unit)}`, max !== null && `≤ ${amount(max, unit)}`]
    .filter(Boolean)
    .join(", ");
}

/** The value as a share of its upper limit. */
function gauge(limit: Limit): HTMLElement | null {
  const [value] = judgedValue(limit);
  if (value === null || value < 0 || limit.max === null || limit.max <= 0) return null;
  const share = value / limit.max;
  const bar = element("i");
  bar.style.width = `${100 * Math.min(share, 1)}%`;
  return element("span", "share", element("span", `gauge ${limit.verdict}`, bar), `${shown(100 * share, 3)}%`);
}

/** `goTo` shows a limit's plot at its time. */
export function criteria({ analysis, scenario }: RunData, goTo: (limit: Limit) => void): HTMLElement | null {
  const regulated = (analysis.protocol?.occupants ?? []).flatMap(({ details }) =>
    Object.values(details).map((limit) => ({ ...limit, source: analysis.protocol?.name })),
  );
  const limits: (Limit & { source?: string })[] = [...analysis.limits, ...regulated];
  if (limits.length === 0) {
    const hasLimits = (scenario.limits ?? []).length > 0;
    return hasLimits
      ? element("section", "card criteria unknown", element("h2", "", "No limit can be judged yet"))
      : null;
  }
  limits.sort((a, b) => worstFirst.indexOf(a.verdict) - worstFirst.indexOf(b.verdict));
  const { verdict } = limits[0];
  const count = limits.filter((limit) => limit.verdict === verdict).length;
  const headline = { pass: "met", fail: "not met", unknown: "not judged" }[verdict];
  const rows = limits.map((limit) => [
    badge(limit.verdict),
    element(
      "span",
      "",
      button([limit.channel, limit.criterion].filter(Boolean).join(": "), () => goTo(limit), "Show its plot"),
      ...[limit.reason, limit.note].map((text) => text && element("small", "", text)),
    ),
    judgedValue(limit)[1],
    bounds(limit),
    gauge(limit),
    element("span", "muted", [limit.source, limit.filter, span(limit)].filter(Boolean).join(", ")),
  ]);
  return element(
    "section",
    `card criteria ${verdict}`,
    element("h2", "", `${count} of ${counted(limits.length, "limit")} ${headline}`),
    table(["", "Criterion", "#Value", "#Limit", "", "Filter and time"], rows),
  );
}
