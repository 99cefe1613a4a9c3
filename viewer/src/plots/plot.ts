// A plot with its heading and legend.
import uPlot from "uplot";

import type { Clock } from "../clock";
import { button, element } from "../dom";
import { printAs, save, savePicture } from "../files";
import { greatest, scaleFor } from "../numbers";
import { chartOptions, inkOf, wholeRange } from "./chart";
import { followPointer } from "./cursor";
import type { Chart, Curves } from "./curves";
import { csvOf, plainPicture, titledPicture } from "./export";
import { peaksOf, withUnit, yUnitOf } from "./marks";
import { Zoom } from "./zoom";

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
    isShown: curves.series.map(() => true),
    zoom: isTimed && clock ? new Zoom([0, (clock.end || 1) * xScale.factor], clock) : new Zoom(wholeRange({ x })),
    isPath: !isTimed && (curves.time !== undefined || x.some((value, i) => i > 0 && !(value > x[i - 1]))),
  };
}

/** Returns what shows a point's values in it. */
function fillLegend(legend: HTMLElement, chart: Chart, plot: uPlot) {
  const { curves, x, y, xScale } = chart;
  const place = element("output");
  legend.append(element("span", "place", curves.xLabel || "time", place));
  const readouts = curves.series.map((series, i) => {
    const readout = element("output");
    const swatch = element("i", series.role);
    swatch.style.borderColor = inkOf(curves, i);
    const entry = button(series.label, () => {
      const show = (chart.isShown[i] = !chart.isShown[i]);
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
    place.value = point === null ? "" : withUnit(x[point], xScale.unit);
    readouts.forEach((readout, i) => {
      const value = point === null ? null : y[i][point];
      readout.value = value === null ? "" : withUnit(Math.abs(value) < least ? 0 : value, yUnitOf(chart));
    });
  };
}

function saveButtons(chart: Chart): HTMLElement[] {
  const { title, caption } = chart.curves;
  const name = caption.includes("thinned") ? `${title} thinned` : title;
  return [
    button("PNG", () => savePicture(title, titledPicture(chart)), "Save the picture"),
    button("CSV", () => save(name, "csv", new Blob([csvOf(chart.curves)], { type: "text/csv" })), "Save the data"),
  ];
}

export function addPlot(parent: HTMLElement, curves: Curves, clock?: Clock) {
  const chart = chartOf(curves, clock);
  const legend = element("div", "legend");
  const holder = element("div", "holder");
  const reset = button("Reset", () => chart.zoom.show(null), "Zoom out (0)");
  const caption = element(
    "figcaption",
    "",
    element("h3", "", curves.title),
    element("span", "muted", curves.caption),
    element("span", "actions", reset, ...saveButtons(chart)),
  );
  const figure = element("figure", `card plot ${curves.kind}`, caption, holder, legend);
  parent.append(figure);

  const size = () => ({ width: holder.clientWidth || 300, height: holder.clientHeight || 180 });
  const plot = new uPlot({ ...size(), ...chartOptions(chart) }, [chart.x, ...chart.y], holder);
  const follow = followPointer(plot, chart, fillLegend(legend, chart, plot), clock);
  let shownSpan = "";
  const update = () => {
    const [min, max] = chart.zoom.span();
    if (shownSpan !== (shownSpan = `${min} ${max}`)) plot.setScale("x", { min, max });
    reset.hidden = chart.zoom.isWhole();
    follow();
  };
  plot.over.role = "img";
  plot.hooks.draw?.push(
    () => (plot.over.ariaLabel = [curves.title, ...peaksOf(chart).map(({ text }) => text)].join("; ")),
  );
  (chart.zoom.onChange = update)();
  const resizing = new ResizeObserver(() => plot.setSize(size()));
  resizing.observe(holder);
  const endings = [clock?.watch(update), printAs(holder, () => plainPicture(chart))];
  const remove = () => {
    for (const end of endings) end?.();
    resizing.disconnect();
    plot.destroy();
    figure.remove();
  };
  const reveal = () => {
    figure.scrollIntoView({ block: "center" });
    plot.over.focus({ preventScroll: true });
  };
  return { remove, reveal };
}
