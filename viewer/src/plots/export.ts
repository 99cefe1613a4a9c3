// A plot as a picture, and as a table.
import uPlot from "uplot";

import { element } from "../dom";
import { blankPicture, typeface } from "../files";
import { chartOptions, inkOf } from "./chart";
import type { Chart, Curves } from "./curves";

const [width, margin, lineHeight] = [1600, 24, 34];

/** The curves in view, the same at any width of the window. */
export function plainPicture(chart: Chart, height = 440): HTMLCanvasElement {
  const ratio = uPlot.pxRatio;
  const options = { ...chartOptions(chart, 2.2 / ratio), width: width / ratio, height: height / ratio };
  const plot = new uPlot(options, [chart.x, ...chart.y], element("div"));
  plot.batch(() => plot.redraw());
  const pen = blankPicture(width, height);
  pen.drawImage(plot.ctx.canvas, 0, 0, width, height);
  plot.destroy();
  return pen.canvas;
}

export function titledPicture(chart: Chart): HTMLCanvasElement {
  const { curves } = chart;
  const plain = plainPicture(chart, 700);
  const top = 2 * lineHeight + margin;
  const ruler = Object.assign(plain.getContext("2d")!, { font: typeface(24) });
  let [x, y] = [margin, top + plain.height + lineHeight];
  const entries = [...curves.series.entries()]
    .filter(([place]) => chart.isShown[place])
    .map(([place, series]) => {
      const room = ruler.measureText(series.label).width + 80;
      if (x > margin && x + room > width) [x, y] = [margin, y + lineHeight];
      x += room;
      return { ...series, ink: inkOf(curves, place), left: x - room, base: y };
    });
  const pen = blankPicture(width, y + margin);
  pen.drawImage(plain, 0, top);
  pen.font = `bold ${typeface(30)}`;
  pen.fillText(curves.title, margin, margin + 20, width - 2 * margin);
  pen.font = typeface(24);
  pen.fillText(curves.caption, margin, margin + 20 + lineHeight, width - 2 * margin);
  for (const { label, role, ink, left, base } of entries) {
    pen.fillText(label, left + 48, base, width - left - 48);
    Object.assign(pen, { strokeStyle: ink, lineWidth: 4 }).setLineDash(role === "reference" ? [10, 5] : []);
    pen.stroke(new Path2D(`M ${left} ${base - 8} h 40`));
  }
  return pen.canvas;
}

/** Every point, with its unit unscaled. No heading starts with a user's text, so none is taken for a formula. */
export function csvOf(curves: Curves): string {
  const heading = (label: string, unit: string) => `"${`${label}${unit && ` (${unit})`}`.replaceAll('"', '""')}"`;
  const time = curves.xLabel ? curves.time : curves.x;
  const columns = [
    ...(time ? [{ heading: heading("time", "s"), values: time }] : []),
    ...(curves.xLabel ? [{ heading: heading(curves.xLabel, curves.xUnit), values: curves.x }] : []),
    ...curves.series.map(({ label, values }) => ({ heading: heading(label, curves.unit), values })),
  ];
  const row = (i: number) => columns.map(({ values }) => (Number.isFinite(values[i]) ? values[i] : "")).join();
  return [columns.map((column) => column.heading).join(), ...Array.from(curves.x, (_, i) => row(i)), ""].join("\n");
}
