// Ties a plot to the pointer, and to the clock both ways.
import type uPlot from "uplot";

import type { Clock } from "../clock";
import { element } from "../dom";
import { nearestPlace } from "../numbers";
import type { Chart } from "./curves";
import { steerZoom } from "./zoom";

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

/** A line, or on a path a dot. Returns what puts it at a point and its x, or hides it. */
function addCursor(plot: uPlot, chart: Chart, kind: string) {
  const mark = Object.assign(element("div", `cursor ${kind} ${chart.isPath ? "dot" : "line"}`), { hidden: true });
  plot.over.append(mark);
  return (point: number, value = chart.x[point]) => {
    const x = plot.valToPos(value, "x");
    mark.style.transform = `translate(${x}px, ${chart.isPath ? plot.valToPos(chart.y[0][point] ?? 0, "y") : 0}px)`;
    mark.hidden = !(x > -1 && x < plot.bbox.width / devicePixelRatio + 1);
  };
}

/** `read` is told the point under the pointer, or else that at the clock's time. Returns what follows the clock. */
export function followPointer(plot: uPlot, chart: Chart, read: (point: number | null) => void, clock?: Clock) {
  const times = chart.curves.time ?? chart.curves.x;
  if (times.length === 0) return () => {};
  const [atPointer, atClock] = [addCursor(plot, chart, "pointed"), addCursor(plot, chart, "")];
  const follow = () => {
    atPointer(-1);
    if (!clock) return read(null);
    const point = nearestPlace(times, clock.time);
    atClock(point, chart.isPath ? undefined : clock.time * chart.xScale.factor);
    const slack = 0.01 * clock.end;
    read(clock.time > times[0] - slack && clock.time < times[times.length - 1] + slack ? point : null);
  };
  const point = (event: MouseEvent) => {
    const under = pointUnder(plot, chart, event);
    atPointer(under);
    read(under);
    return under;
  };
  plot.over.addEventListener("pointermove", point);
  plot.over.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && follow());
  plot.hooks.draw?.push(follow);
  steerZoom(plot.over, chart.zoom, (event) => {
    const under = point(event);
    clock?.pauseAt(times[under]);
  });
  return follow;
}
