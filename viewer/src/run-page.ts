import { Clock } from "./clock";
import type { Limit, RunData } from "./data";
import { element } from "./dom";
import { JointResults } from "./joints/results";
import { counted, measure } from "./numbers";
import { curvesOf } from "./plots/curves";
import { addPlot } from "./plots/plot";
import { Motion } from "./replay/motion";
import { addReplay } from "./replay/panel";
import { BodyPanel } from "./sections/body";
import { criteria } from "./sections/criteria";
import { figures, leadingFigures, ratings, vehicles } from "./sections/figures";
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
  const clock = new Clock(data.reached || data.scenario.duration);
  const reveals: (() => void)[] = [];
  const goTo = ({ channel, criterion, filter, window }: Limit) => {
    const plotted = data.plots.map(({ judged = [], caption }) =>
      judged.some((one) => one.channel === channel && one.criterion === criterion)
        ? 1 + Number(caption.endsWith(filter ?? ""))
        : 0,
    );
    if (clock.zoom) clock.zoomTo(null);
    if (window) clock.pauseAt((window[0] + window[1]) / 2);
    reveals[plotted.indexOf(Math.max(1, ...plotted))]?.();
  };
  page.append(
    element("header", "", element("h1", "", title), element("p", "muted", facts.join(" · "))),
    element("div", "top", verdict(data), criteria(data, goTo), leadingFigures(data), vehicles(data), ratings(data)),
    settings(data),
  );
  if (!data.replay) return;

  const stage = element("section", "card stage");
  const plots = element("div", "plots");
  page.append(element("div", "workspace", stage, plots));
  const motion = new Motion(data, data.replay);
  const body = new BodyPanel(plots, motion, clock);
  for (const plot of data.plots) reveals.push(addPlot(plots, curvesOf(plot), clock).reveal);
  plots.append(
    element(
      "p",
      "muted hint",
      "Click a body to plot it, and a plot to go to that time. To zoom a plot, drag across it, pinch it, or press + and −.",
    ),
  );
  if (data.joints) addJoints(page, new JointResults(data, data.joints), clock);
  const all = figures(data);
  if (all) page.append(all);
  addReplay(stage, data, motion, clock, body);
}
