// A plot with its heading and legend.
import uPlot from "uplot";

import type { Clock } from "../clock";
import { button, element } from "../dom";
import { greatest, scaleFor, shown } from "../numbers";
import { type Chart, chartOptions, inkOf } from "./chart";
import { followClock } from "./cursor";
import type { Curves } from "./curves";

function chartOf(curves: Curves, clock?: Clock): Chart {
  const isTimed = !curves.xLabel;
  const xScale = isTimed && clock ? clock.scale : scaleFor(greatest(curves.x), curves.xUnit);
  const size = Math.max(...curves.series.map(({ values }) => greatest(values)));
  // Rounding error alone, blown up to fill the plot, would look like a signal.
  const isNoise = size < 1e-10 && !["ledger", "case"].includes(curves.kind);
  const yScale = scaleFor(isNoise ? 1 : size, curves.unit);
  const x = Array.from(curves.x, (value) => value * xScale.factor);
  return {
    curves,
    xScale,
    yScale,
    x,
    y: curves.series.map(({ values }) =>
      Array.from(values, (y) => (isNoise ? 0 : Number.isFinite(y) ? y * yScale.factor : null)),
    ),
    isPath: !isTimed && (curves.time !== undefined || x.some((value, i) => i > 0 && !(value > x[i - 1]))),
  };
}

/** Returns what shows a point's values in it. */
function fillLegend(legend: HTMLElement, { curves, y }: Chart, plot: uPlot) {
  const readouts = curves.series.map((series, i) => {
    const readout = element("output");
    const swatch = element("i", series.role);
    swatch.style.borderColor = inkOf(curves, i);
    const entry = button(series.label, () => {
      const show = !plot.series[i + 1].show;
      plot.setSeries(i + 1, { show });
      entry.ariaPressed = String(show);
    });
    entry.ariaPressed = "true";
    entry.prepend(swatch);
    entry.append(readout);
    legend.append(entry);
    return readout;
  });
  // Rounding error beside a plot's greatest value would only be noise to read.
  const least = 1e-9 * Math.max(...y.map((values) => greatest(values as number[])));
  return (point: number | null) => {
    readouts.forEach((readout, i) => {
      const value = point === null ? null : y[i][point];
      readout.value = value === null ? "" : shown(Math.abs(value) < least ? 0 : value);
    });
  };
}

/** Returns what takes the plot down again. */
export function addPlot(parent: HTMLElement, curves: Curves, clock?: Clock): () => void {
  const chart = chartOf(curves, clock);
  const legend = element("div", "legend");
  const holder = element("div", "holder");
  const caption = element("figcaption", "", element("h3", "", curves.title), element("span", "muted", curves.caption));
  const figure = element("figure", `card plot ${curves.kind}`, caption, holder, legend);
  parent.append(figure);

  const size = () => ({ width: holder.clientWidth || 300, height: holder.clientHeight || 180 });
  const plot = new uPlot({ ...size(), ...chartOptions(chart, clock) }, [chart.x, ...chart.y], holder);
  const cursor = followClock(plot, chart, fillLegend(legend, chart, plot), clock);
  const resizing = new ResizeObserver(() => plot.setSize(size()));
  resizing.observe(holder);
  return () => {
    cursor();
    resizing.disconnect();
    plot.destroy();
    figure.remove();
  };
}
