import type { ValidationData } from "./data";
import { badge, element, table } from "./dom";
import { shown } from "./numbers";
import { curvesOf } from "./plots/curves";
import { addPlot } from "./plots/plot";

type Case = ValidationData["cases"][number];

/** A case whose run stopped has no figures. */
const holds = (one: Case) => one.figures.length > 0 && one.figures.every((figure) => figure.holds);
const outcome = (isHeld: boolean) => (isHeld ? "pass" : "fail");

function addCase(page: HTMLElement, one: Case, place: number) {
  const rows = one.figures.map((figure) => [
    badge(outcome(figure.holds)),
    figure.name,
    shown(figure.measured, 7),
    shown(figure.exact, 7),
    shown(figure.error, 2),
    shown(figure.limit, 2),
    element("span", "muted", figure.isRelative ? "relative" : "absolute"),
  ]);
  const plots = element("div", "plot-grid");
  const section = element(
    "section",
    "card case",
    element("h2", "", one.name, " ", badge(outcome(holds(one)))),
    element("p", "muted", one.claim),
    table(["", "Figure", "#Measured", "#Exact", "#Error", "#Limit", "Error is"], rows),
    plots,
  );
  section.id = `case-${place}`;
  page.append(section);
  for (const plot of one.plots) addPlot(plots, curvesOf(plot));
}

export function showValidation(page: HTMLElement, data: ValidationData) {
  document.title = "jounce: the analytic cases";
  const holding = data.cases.filter(holds).length;
  const links = data.cases.map((one, place) =>
    Object.assign(element("a", `badge ${outcome(holds(one))}`, one.name), { href: `#case-${place}` }),
  );
  page.append(
    element("header", "", element("h1", "", "The analytic cases"), element("p", "muted", `jounce ${data.version}`)),
    element(
      "section",
      `card verdict ${outcome(holding === data.cases.length)}`,
      element("h2", "", `${holding} of ${data.cases.length} cases hold`),
      element("nav", "", ...links),
    ),
  );
  data.cases.forEach((one, place) => addCase(page, one, place));
}
