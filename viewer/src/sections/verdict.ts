// Whether the run is to be trusted. The engine has judged the run, and the analysis each sensor.
import { doubles } from "../blocks";
import type { RunData, Scenario } from "../data";
import { element } from "../dom";
import { counted, greatest, measure, shown } from "../numbers";

/** What keeps a sensor's peaks from passing any limit. */
function peakDoubts({ analysis }: RunData): string[] {
  return Object.entries(analysis.channels).flatMap(([name, { details }]) => {
    const doubt = Object.entries(details).find(([key, figure]) => /^(true_)?peak/.test(key) && figure.doubt)?.[1].doubt;
    return doubt ? [`${name}: ${doubt}`] : [];
  });
}

function judgement(data: RunData): [outcome: string, headline: string, reason: string] {
  const { summary, complete } = data;
  if (summary?.failure) return ["fail", "Not to be trusted: the run stopped early", summary.failure];
  if (!complete) return ["unknown", "Unfinished: not to be trusted yet", "The run was interrupted, or is still going."];
  if (!summary) return ["unknown", "Not checked", "The run finished, but its trajectory has no summary."];
  if (summary.warnings.length > 0)
    return ["unknown", `Trust with care: ${counted(summary.warnings.length, "warning")}`, ""];
  const doubts = peakDoubts(data).length;
  if (doubts > 0) return ["unknown", `Trust the motion, but not the peaks of ${counted(doubts, "sensor")}`, ""];
  if (summary.automatic_peak_force)
    return [
      "unknown",
      "Trust the motion, but not the peak force",
      "Impulses and resting loads hold. The peak is that of an impact on an automatic stiffness, which follows " +
        "integrator.accuracy and not the materials. For true peaks, state a stiffness, Hertz's law or a crush curve.",
    ];
  return [
    "pass",
    "The run can be trusted",
    "It finished, and the engine's checks of energy and overlap gave no warning.",
  ];
}

const tile = (label: string, value: string, remark: string) =>
  element("div", "tile", element("span", "", label), element("strong", "", value), element("span", "", remark));

function ledgerTile({ summary, plots }: RunData) {
  if (typeof summary?.ledger_error === "number")
    return tile(
      "Ledger error",
      summary.ledger_error < 1e-6 ? "< 0.0001%" : `${shown(100 * summary.ledger_error, 2)}%`,
      "of the energy in play",
    );
  const error = plots.filter((plot) => plot.kind === "ledger").at(-1);
  return tile("Ledger error", measure(error ? greatest(doubles(error.series[0].values)) : null, "J"), "so far");
}

const mayCrush = ({ contact, materials = {}, contact_pairs = [] }: Scenario) =>
  [contact, ...Object.values(materials), ...contact_pairs].some(({ law }) => law === "crush");

function remarks({ analysis }: RunData): string[] {
  return [
    ...Object.entries(analysis.channels).flatMap(([name, { warnings }]) => warnings.map((text) => `${name}: ${text}`)),
    ...analysis.comparisons.flatMap(({ channel, warnings }) => warnings.map((text) => `${channel}: ${text}`)),
    ...analysis.notes,
  ];
}

export function verdict(data: RunData): HTMLElement {
  const { summary } = data;
  const [outcome, headline, reason] = judgement(data);
  const reached = `${measure(data.reached, "s")} of ${measure(data.scenario.duration, "s")}`;
  const warnings = summary ? [...summary.warnings, ...peakDoubts(data)] : [];
  const source = summary ? "at any step" : "known when the run ends";
  return element(
    "section",
    `card verdict ${outcome}`,
    element("h2", "", headline),
    reason && element("p", "muted", reason),
    element(
      "div",
      "tiles",
      tile("Finished", data.complete ? "Yes" : "No", reached),
      ledgerTile(data),
      tile(
        "Deepest overlap",
        measure(summary?.deepest_overlap ?? null, "m"),
        summary && mayCrush(data.scenario) ? "not counting crush" : source,
      ),
      tile("Peak force", measure(summary?.peak_force ?? null, "N"), summary ? "normal, of one pair" : source),
    ),
    element("ul", "warnings", ...warnings.map((text) => element("li", "", text))),
    element("ul", "muted", ...remarks(data).map((text) => element("li", "", text))),
  );
}
