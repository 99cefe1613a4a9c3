// The numbers of a plot, unpacked from the page's blocks.
import { doubles } from "../blocks";
import type { PlotData } from "../data";
import type { Scale } from "../numbers";
import type { Zoom } from "./zoom";

export interface Curves extends Omit<PlotData, "x" | "time" | "series" | "samples"> {
  x: Float64Array;
  time?: Float64Array;
  series: { label: string; role: string; values: Float64Array }[];
}

/** Curves in the units that are shown. */
export interface Chart {
  curves: Curves;
  xScale: Scale;
  yScale: Scale;
  x: number[];
  y: (number | null)[][];
  isShown: boolean[];
  /** Whether x turns back, which uPlot's own lines and ranges do not allow for. */
  isPath: boolean;
  zoom: Zoom;
}

export function curvesOf(plot: PlotData): Curves {
  const thinned = `thinned from ${plot.samples.toLocaleString("en")} samples, with the peaks kept`;
  return {
    ...plot,
    caption: [plot.caption, plot.x[1] < plot.samples && thinned].filter(Boolean).join("; "),
    x: doubles(plot.x),
    time: plot.time && doubles(plot.time),
    series: plot.series.map((series) => ({ ...series, values: doubles(series.values) })),
  };
}
