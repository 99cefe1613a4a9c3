// Ties a plot to the clock, both ways.
import type uPlot from "uplot";

import type { Clock } from "../clock";
import { element } from "../dom";
import { nearestPlace } from "../numbers";
import type { Chart } from "./chart";

const leastDrag = 5;

function pointUnder(plot: uPlot, chart: Chart, event: MouseEvent): number {
  const { left, top } = plot.over.getBoundingClientRect();
  const [x, y] = [event.clientX - left, event.clientY - top];
  if (!chart.isPath) return nearestPlace(chart.x, plot.posToVal(x, "x"));
  let [nearest, least] = [0, Infinity];
  chart.y[0].forEach((value, i) => {
    const distance = Math.hypot(plot.valToPos(chart.x[i], "x") - x, plot.valToPos(value ?? NaN, "y") - y);
    if (distance < least) [nearest, least] = [i, distance];
  });
  return nearest;
}

function steerClock(plot: uPlot, chart: Chart, times: Float64Array, clock: Clock) {
  let pressedAt = 0;
  plot.over.addEventListener("mousedown", (event) => (pressedAt = event.clientX));
  plot.over.addEventListener("mouseup", (event) => {
    if (Math.abs(event.clientX - pressedAt) < leastDrag) clock.pauseAt(times[pointUnder(plot, chart, event)]);
  });
  plot.over.addEventListener("dblclick", () => clock.zoomTo(null));
  plot.hooks.setSelect?.push(() => {
    const { left, width } = plot.select;
    const time = (x: number) => plot.posToVal(x, "x") / chart.xScale.factor;
    if (width >= leastDrag) clock.zoomTo([time(left), time(left + width)]);
    plot.setSelect({ left: 0, top: 0, width: 0, height: 0 }, false);
  });
}

/** `read` is told the point under the mouse, or else that at the clock's time. Returns what ends all this. */
export function followClock(plot: uPlot, chart: Chart, read: (point: number | null) => void, clock?: Clock) {
  const times = chart.curves.time ?? chart.curves.x;
  if (times.length === 0) return () => {};
  plot.over.addEventListener("mousemove", (event) => read(pointUnder(plot, chart, event)));
  if (!clock) return () => {};

  const mark = element("div", chart.isPath ? "cursor dot" : "cursor line");
  plot.over.append(mark);
  const place = () => {
    const point = nearestPlace(times, clock.time);
    const x = plot.valToPos(chart.isPath ? chart.x[point] : clock.time * chart.xScale.factor, "x");
    const y = chart.isPath ? plot.valToPos(chart.y[0][point] ?? 0, "y") : 0;
    mark.style.transform = `translate(${x}px, ${y}px)`;
    mark.hidden = !(x > -1 && x < plot.bbox.width / devicePixelRatio + 1);
    const slack = 0.01 * clock.end;
    read(clock.time > times[0] - slack && clock.time < times[times.length - 1] + slack ? point : null);
  };
  plot.hooks.draw?.push(place);
  plot.over.addEventListener("mouseleave", place);
  steerClock(plot, chart, times, clock);

  let zoom = clock.zoom;
  const rescale = () => {
    const [min, max] = (zoom ?? [0, clock.end || 1]).map((time) => time * chart.xScale.factor);
    if (!chart.isPath) plot.setScale("x", { min, max });
  };
  if (zoom) rescale();
  return clock.watch(() => {
    if (zoom !== clock.zoom) {
      zoom = clock.zoom;
      rescale();
    }
    place();
  });
}
