// How uPlot draws a plot.
import uPlot from "uplot";

import type { Clock } from "../clock";
import { type Scale, shown } from "../numbers";
import type { Curves } from "./curves";

/** Curves in the units that are shown. */
export interface Chart {
  curves: Curves;
  xScale: Scale;
  yScale: Scale;
  x: number[];
  y: (number | null)[][];
  /** Whether x turns back, which uPlot's own lines and ranges do not allow for. */
  isPath: boolean;
}

const inks = ["#2673c9", "#e0812b", "#2a9d78", "#c2477e", "#8561c5"];
const darkInk = "#1d2733";
const limitInk = "#c0352b";
const typeface = `11px -apple-system, "Segoe UI", Roboto, Arial, sans-serif`;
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

function path(chart: Chart): uPlot.Series.PathBuilder {
  return (plot, place) => {
    const stroke = new Path2D();
    const values = chart.y[place - 1];
    values.forEach((y, i) => {
      if (y === null) return;
      const point = [plot.valToPos(chart.x[i], "x", true), plot.valToPos(y, "y", true)] as const;
      if (values[i - 1] === null) stroke.moveTo(...point);
      else stroke.lineTo(...point);
    });
    return { stroke };
  };
}

function seriesOptions(chart: Chart, place: number): uPlot.Series {
  const { role } = chart.curves.series[place];
  const stroke = inkOf(chart.curves, place);
  const isSparse = chart.x.length <= (role === "samples" ? 60 : 1);
  return {
    stroke,
    width: role === "samples" ? 3 : role === "" ? 1.6 : 1.2,
    dash: role === "reference" ? [6 * uPlot.pxRatio, 4 * uPlot.pxRatio] : undefined,
    pxAlign: 0,
    points: { show: isSparse, size: 7, fill: stroke },
    ...(isSparse ? { paths: () => null } : chart.isPath ? { paths: path(chart) } : {}),
  };
}

function drawMarks(plot: uPlot, { curves, xScale, yScale }: Chart) {
  const { ctx, bbox } = plot;
  const unit = uPlot.pxRatio;
  ctx.save();
  ctx.beginPath();
  ctx.rect(bbox.left, bbox.top, bbox.width, bbox.height);
  ctx.clip();
  ctx.font = typeface.replace("11", String(11 * unit));
  ctx.textBaseline = "top";
  curves.bands.forEach((band, row) => {
    const [from, to] = [band.from, band.to].map((time) => plot.valToPos(time * xScale.factor, "x", true));
    ctx.fillStyle = "#f2b63333";
    ctx.fillRect(from, bbox.top, Math.max(to - from, unit), bbox.height);
    const isLate = to > bbox.left + 0.7 * bbox.width;
    ctx.fillStyle = "#8a5a00";
    ctx.textAlign = isLate ? "right" : "left";
    ctx.fillText(band.label, isLate ? from - 4 * unit : to + 4 * unit, bbox.top + (2 + 13 * row) * unit);
  });
  for (const level of curves.levels) {
    const y = plot.valToPos(level.value * yScale.factor, "y", true);
    ctx.fillStyle = limitInk;
    for (let x = 0; x < bbox.width; x += 8 * unit) ctx.fillRect(bbox.left + x, y, 5 * unit, unit);
    ctx.textAlign = "left";
    ctx.fillText(level.label, bbox.left + 4 * unit, y + 4 * unit);
  }
  ctx.restore();
}

function axis(label: string, size: number): uPlot.Axis {
  return {
    label,
    size,
    labelSize: 16,
    font: typeface,
    labelFont: typeface,
    stroke: "#5b6876",
    gap: 3,
    grid: { stroke: "#e9edf2", width: 1 },
    ticks: { show: false },
    values: (_, ticks) => ticks.map((tick) => shown(tick, 8)),
  };
}

export function chartOptions(chart: Chart, clock?: Clock): Omit<uPlot.Options, "width" | "height"> {
  const { curves, xScale, yScale } = chart;
  const levels = curves.levels.map(({ value }) => value * yScale.factor);
  const timed = curves.xLabel ? undefined : clock;
  const xRange = (): [number, number] => {
    if (!timed) return padded(...extent(chart.x), 0.03);
    const [from, to] = timed.zoom ?? [0, timed.end || 1];
    return [from * xScale.factor, to * xScale.factor];
  };
  const yRange = (plot: uPlot, low: number | null, high: number | null) => {
    const values = chart.isPath ? chart.y.filter((_, i) => plot.series[i + 1].show).flat() : [low, high];
    const [bottom, top] = padded(...extent([...values, ...levels]), 0.08, curves.kind === "joint" ? 0.02 : undefined);
    // The bands' labels go above the curves.
    return [bottom, top + 0.1 * curves.bands.length * (top - bottom)] as [number, number];
  };
  const quantity = quantities.get(curves.unit);
  const xLabel = (curves.xLabel || "time") + (xScale.unit && ` (${xScale.unit})`);
  return {
    legend: { show: false },
    padding: [6, 14, 0, 0],
    scales: { x: { time: false, range: xRange }, y: { range: yRange } },
    axes: [axis(xLabel, 18), { ...axis(quantity ? `${quantity} (${yScale.unit})` : yScale.unit, 46), space: 26 }],
    series: [{}, ...curves.series.map((_, place) => seriesOptions(chart, place))],
    cursor: { x: !chart.isPath, y: false, points: { show: false }, drag: { x: !!timed, y: false, setScale: false } },
    hooks: { draw: [(plot) => drawMarks(plot, chart)], setSelect: [] },
  };
}
