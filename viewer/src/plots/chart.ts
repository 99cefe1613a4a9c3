// How uPlot draws a plot.
import uPlot from "uplot";

import { typeface } from "../files";
import { shown } from "../numbers";
import type { Chart, Curves } from "./curves";
import { drawMarks } from "./marks";

const inks = ["#2673c9", "#e0812b", "#2a9d78", "#c2477e", "#8561c5"];
const darkInk = "#1d2733";
const quantities = new Map([
  ["g", "acceleration"],
  ["N", "force"],
  ["N m", "moment"],
  ["J", "energy"],
  ["m", "length"],
  ["rad", "angle"],
  ["m/s", "velocity"],
  ["rad/s", "spin"],
]);

export function inkOf({ series }: Curves, place: number): string {
  return ["main", "reference"].includes(series[place].role) ? darkInk : inks[place % inks.length];
}

function extent(values: Iterable<number | null>): [number, number] {
  let [low, high] = [Infinity, -Infinity];
  for (const value of values) {
    if (value !== null && Number.isFinite(value)) [low, high] = [Math.min(low, value), Math.max(high, value)];
  }
  return low <= high ? [low, high] : [0, 1];
}

/** `least` is the share of its size by which a level line is padded. */
function padded(low: number, high: number, share: number, least = 1e-6): [number, number] {
  const size = Math.max(Math.abs(low), Math.abs(high));
  const room = Math.max(share * (high - low), least * size) || 1;
  return [low === 0 && high > 0 ? 0 : low - room, high + room];
}

function path(chart: Chart, dot: number): uPlot.Series.PathBuilder {
  return (plot, place) => {
    const stroke = new Path2D();
    const values = chart.y[place - 1];
    values.forEach((value, i) => {
      if (value === null) return;
      const [x, y] = [plot.valToPos(chart.x[i], "x", true), plot.valToPos(value, "y", true)];
      if (dot > 0 || values[i - 1] === null) stroke.moveTo(x + dot, y);
      if (dot > 0) stroke.arc(x, y, dot, 0, 2 * Math.PI);
      else stroke.lineTo(x, y);
    });
    return { stroke };
  };
}

function seriesOptions(chart: Chart, place: number, size: number): uPlot.Series {
  const { role } = chart.curves.series[place];
  const isSparse = chart.x.length <= (role === "samples" ? 60 : 1);
  const unit = size * uPlot.pxRatio;
  return {
    show: chart.isShown[place],
    stroke: inkOf(chart.curves, place),
    width: size * (role === "samples" || isSparse ? 3 : role === "" ? 1.6 : 1.2),
    dash: role === "reference" ? [6 * unit, 4 * unit] : undefined,
    pxAlign: 0,
    points: { show: false },
    ...(isSparse || chart.isPath ? { paths: path(chart, isSparse ? 1.5 * unit : 0) } : {}),
  };
}

function axis(label: string, room: number, space: number, size: number): uPlot.Axis {
  return {
    label,
    size: room * size,
    space: space * size,
    labelSize: 16 * size,
    font: typeface(Math.round(11 * size)),
    labelFont: typeface(Math.round(11 * size)),
    stroke: "#5b6876",
    gap: 3 * size,
    grid: { stroke: "#e9edf2", width: size },
    ticks: { show: false },
    values: (_, ticks) => ticks.map((tick) => shown(tick, 8)),
  };
}

export const wholeRange = ({ x }: Pick<Chart, "x">) => padded(...extent(x), 0.03);

/** `size` enlarges the lines and the letters. */
export function chartOptions(chart: Chart, size = 1): Omit<uPlot.Options, "width" | "height"> {
  const { curves, xScale, yScale } = chart;
  const yRange = (_: uPlot, low: number | null, high: number | null): [number, number] => {
    const [from, to] = chart.zoom.span();
    const isSeen = (x: number) => x >= from && x <= to;
    const values = chart.isPath
      ? chart.y.flatMap((series, place) => series.filter((_, i) => chart.isShown[place] && isSeen(chart.x[i])))
      : [low, high];
    const marked = [
      ...curves.levels.map(({ value }) => value),
      ...(curves.points ?? []).filter(({ x }) => isSeen(x * xScale.factor)).map(({ y }) => y),
    ].map((value) => value * yScale.factor);
    const [bottom, top] = padded(...extent([...values, ...marked]), 0.14, curves.kind === "joint" ? 0.02 : undefined);
    // The bands' labels go above the curves.
    return [bottom, top + 0.1 * curves.bands.length * (top - bottom)];
  };
  const quantity = quantities.get(curves.unit);
  const xLabel = (curves.xLabel || "time") + (xScale.unit && ` (${xScale.unit})`);
  return {
    legend: { show: false },
    padding: [6 * size, 14 * size, 0, 0],
    scales: { x: { time: false, range: () => chart.zoom.span() }, y: { range: yRange } },
    axes: [axis(xLabel, 18, 50, size), axis(quantity ? `${quantity} (${yScale.unit})` : yScale.unit, 46, 26, size)],
    series: [{}, ...curves.series.map((_, place) => seriesOptions(chart, place, size))],
    cursor: { show: false },
    hooks: { draw: [(plot) => drawMarks(plot, chart, size * uPlot.pxRatio)] },
  };
}
