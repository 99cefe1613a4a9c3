import { Clock } from "./clock";
import type { RunData } from "./data";
import { element } from "./dom";
import { JointResults } from "./joints/results";
import { counted, measure } from "./numbers";
import { curvesOf } from "./plots/curves";
import { addPlot } from "./plots/plot";
import { Motion } from "./replay/motion";
import { addReplay } from "./replay/panel";
import { BodyPanel } from "./sections/body";
import { criteria, figures, ratings } from "./sections/criteria";
import { addJoints } from "./sections/joints";
import { settings } from "./sections/settings";
import { verdict } from "./sections/verdict";

export function showRun(page: HTMLElement, data: RunData) {
  const title = data.scenario.name || data.file;
  document.title = `${title} · jounce`;
  const facts = [
    data.file,
    counted(data.bodies.name.length, "body", "bodies"),
    measure(data.scenario.duration, "s"),
    `jounce ${data.version}`,
  ];
  page.append(
    element("header", "", element("h1", "", title), element("p", "muted", facts.join(" · "))),
    element("div", "top", verdict(data), criteria(data), ratings(data)),
    settings(data),
  );
  if (!data.replay) return;

  const stage = element("section", "card stage");
  const plots = element("div", "plots");
  page.append(element("div", "workspace", stage, plots));
  const clock = new Clock(data.reached || data.scenario.duration);
  const motion = new Motion(data, data.replay);
  const body = new BodyPanel(plots, motion, clock);
  for (const plot of data.plots) addPlot(plots, curvesOf(plot), clock);
  plots.append(
    element(
      "p",
      "muted",
      "Click a body to plot it, and a plot to go to that time. Drag across it to zoom, and double-click to zoom out.",
    ),
  );
  if (data.joints) addJoints(page, new JointResults(data, data.joints), clock);
  const all = figures(data);
  if (all) page.append(all);
  addReplay(stage, data, motion, clock, body);
}
