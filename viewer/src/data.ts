// What io/src/report/ writes into the page.

/** The byte offset and the count of an array in the page's blocks. */
export type Block = [number, number];
export type Triple = [number, number, number];
export type Outcome = "pass" | "fail" | "unknown";

export interface PlotData {
  kind: string;
  title: string;
  caption: string;
  unit: string;
  /** Empty where x is the run's time. */
  xLabel: string;
  xUnit: string;
  /** Before thinning. */
  samples: number;
  x: Block;
  time?: Block;
  series: { label: string; role: string; values: Block }[];
  bands: { label: string; from: number; to: number }[];
  levels: { label: string; value: number }[];
}

export interface ShapesData {
  type: string[];
  bodyRows: Block;
  position: Block;
  orientation: Block;
  size: Block;
  radius: Block;
  length: Block;
  triangleRows: Block;
  triangles: Block;
  vertices: Block;
}

export interface ReplayData {
  /** Positions count from here. */
  origin: Triple;
  time: Block;
  position: Block;
  orientation: Block;
  speed: Block;
  load: Block;
  arrows: Block;
  arrowStarts: Block;
  mostArrows: number;
  mostPairs: number;
  velocity?: Block;
  angularVelocity?: Block;
  contactForce?: Block;
}

export interface Details {
  unit: string;
  filter: string | null;
  window: [number, number] | null;
  customary_limit: string | null;
  reason: string | null;
  note: string | null;
  doubt: string | null;
}

export interface Limit extends Details {
  channel: string;
  criterion: string;
  verdict: Outcome;
  value: number | null;
  min: number | null;
  max: number | null;
}

export type Rating = Record<"rating" | "corridor" | "phase" | "magnitude" | "slope", number | null> & {
  grade: string | null;
  reason: string | null;
};

export interface Channel {
  details: Record<string, Details>;
  warnings: string[];
  impacts?: { delta_v: number; window: [number, number] }[];
  [key: string]: unknown;
}

/** The answer of `jounce analyze --json`. */
export interface Analysis {
  channels: Record<string, Channel>;
  limits: Limit[];
  verdict: Outcome | null;
  comparisons: { channel: string; against: string; components: Record<string, Rating>; warnings: string[] }[];
  notes: string[];
}

export type Settings = Record<string, unknown>;

export interface Line {
  bodies: string[];
  points: Triple[];
}

export interface Scenario {
  name: string;
  duration: number;
  gravity: Triple;
  integrator: { method: string; accuracy: string; dt: number | "auto"; sleep: boolean };
  output: { rate: number; sensor_rate: number };
  contact: Settings;
  materials?: Record<string, Settings>;
  contact_pairs?: (Settings & { between: string[] })[];
  bodies: { name: string; group?: string; material?: string; driven?: boolean }[];
  joints?: { name?: string; type: string; bodies: string[]; point: Triple; axis?: Triple; holding?: Settings }[];
  springs?: Line[];
  belts?: Line[];
  limits?: unknown[];
}

export interface Summary {
  steps: number;
  shortest_step: number | null;
  longest_step: number | null;
  deepest_overlap: number | null;
  peak_force: number | null;
  automatic_peak_force: boolean;
  ledger_error: number | null;
  warnings: string[];
  failure: string;
  stiffness_reason: string;
  break_time?: (number | null)[];
}

export interface RunData {
  page: "run";
  file: string;
  version: string;
  complete: boolean;
  frames: number;
  reached: number;
  summary: Summary | null;
  scenario: Scenario;
  bodies: { name: string[]; mass: Block; fixed: Block };
  hardest?: { time: number; force: number; bodies: [number, number] };
  analysis: Analysis;
  plots: PlotData[];
  shapes: ShapesData;
  replay?: ReplayData;
}

export interface ValidationData {
  page: "validation";
  version: string;
  cases: {
    name: string;
    claim: string;
    figures: (Record<"measured" | "exact" | "error" | "limit", number | null> & { name: string; holds: boolean })[];
    plots: PlotData[];
  }[];
}
