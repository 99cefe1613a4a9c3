// What is drawn over a plot's curves: windows, limits and peaks.
import type uPlot from "uplot";

import { typeface } from "../files";
import { shown } from "../numbers";
import type { Chart } from "./curves";

interface Mark {
  x: number;
  y: number;
  text: string;
}

/** The unit of a plot, where that is one and not a whole label. */
export const yUnitOf = ({ curves, yScale }: Chart) => (curves.kind === "case" ? "" : yScale.unit);
export const withUnit = (value: number, unit: string) => `${shown(value)} ${unit}`.trim();

/** The greatest magnitude in view, and on a crush plot the greatest crush too. */
export function peaksOf(chart: Chart): Mark[] {
  const { curves, x, y, xScale, yScale } = chart;
  const [from, to] = chart.zoom.span();
  const at = (label: string, place: number, value: number) => {
    return {
      x: place,
      y: value,
      text: `${label} ${withUnit(value, yUnitOf(chart))} at ${withUnit(place, xScale.unit)}`,
    };
  };
  let [peak, point, farthest] = [0, -1, -1];
  y.forEach((values, series) => {
    if (!chart.isShown[series] || curves.series[series].role === "reference") return;
    values.forEach((value, i) => {
      if (value === null || x[i] < from || x[i] > to) return;
      if (Math.abs(value) > Math.abs(peak)) [peak, point] = [value, i];
      if (farthest < 0 || x[i] > x[farthest]) farthest = i;
    });
  });
  const marks = (curves.points ?? [])
    .map((one) => at(`peak, ${one.label}`, one.x * xScale.factor, one.y * yScale.factor))
    .filter((mark) => mark.x >= from && mark.x <= to);
  if (marks.length === 0 && point >= 0) marks.push(at("peak", x[point], peak));
  if (curves.kind === "crush" && farthest >= 0)
    marks.push({ x: x[farthest], y: 0, text: `greatest ${curves.xLabel} ${withUnit(x[farthest], xScale.unit)}` });
  return marks;
}

/** `unit` is a pixel of the page, in those of the canvas. */
export function drawMarks(plot: uPlot, chart: Chart, unit: number) {
  const { curves, xScale, yScale } = chart;
  const { ctx, bbox } = plot;
  ctx.save();
  ctx.beginPath();
  ctx.rect(bbox.left, bbox.top, bbox.width, bbox.height);
  ctx.clip();
  ctx.font = typeface(11 * unit);
  ctx.textBaseline = "top";
  ctx.textAlign = "left";
  ctx.setLineDash([]);
  const label = (text: string, ink: string, left: number, top: number) => {
    const width = ctx.measureText(text).width;
    const x = Math.max(Math.min(left, bbox.left + bbox.width - width - 2 * unit), bbox.left + 2 * unit);
    const y = Math.max(Math.min(top, bbox.top + bbox.height - 12 * unit), bbox.top);
    Object.assign(ctx, { strokeStyle: "#fffd", lineWidth: 3 * unit, lineJoin: "round", fillStyle: ink });
    ctx.strokeText(text, x, y);
    ctx.fillText(text, x, y);
  };
  curves.bands.forEach((band, row) => {
    const [from, to] = [band.from, band.to].map((time) => plot.valToPos(time * xScale.factor, "x", true));
    if (to < bbox.left || from > bbox.left + bbox.width) return;
    ctx.fillStyle = "#f2b63333";
    ctx.fillRect(from, bbox.top, Math.max(to - from, unit), bbox.height);
    label(band.label, "#8a5a00", to + 4 * unit, bbox.top + (2 + 13 * row) * unit);
  });
  for (const level of curves.levels) {
    const y = plot.valToPos(level.value * yScale.factor, "y", true);
    ctx.fillStyle = "#c0352b";
    for (let x = 0; x < bbox.width; x += 8 * unit) ctx.fillRect(bbox.left + x, y, 5 * unit, unit);
    label(level.label, "#c0352b", bbox.left + 4 * unit, y + 4 * unit);
  }
  for (const mark of peaksOf(chart)) {
    const [x, y] = [plot.valToPos(mark.x, "x", true), plot.valToPos(mark.y, "y", true)];
    ctx.fillStyle = "#1d2733";
    ctx.beginPath();
    ctx.arc(x, y, 3 * unit, 0, 2 * Math.PI);
    ctx.fill();
    label(mark.text, "#1d2733", x - ctx.measureText(mark.text).width / 2, y + (mark.y < 0 ? 5 : -15) * unit);
  }
  ctx.restore();
}
