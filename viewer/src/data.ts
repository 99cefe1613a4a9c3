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
  /** Off the curves. */
  points?: { label: string; x: number; y: number }[];
  /** The limits that it shows. */
  judged?: { channel: string; criterion: string }[];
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
  /** Of each belt at each frame, if any wraps. */
  beltStarts?: Block;
  beltCorners?: Block;
  airbagVolume?: Block;
  plasticWork?: Block;
}

/** As it is at the end, on the side of a body that faces `sign` along `axis`. */
export interface Dent {
  body: number;
  axis: number;
  sign: number;
  along: [number, number];
  across: [number, number];
  depths: number[];
}

export interface JointsData {
  /** How many there are of each joint. joints/results.ts names them. */
  quantities: number;
  /** The least and the greatest of each quantity of each joint. */
  ranges: Block;
  /** What each joint had dissipated by the last frame, and its work. */
  energies: Block;
  time: Block;
  /** A joint has a curve for each quantity that varies, from this one on. -1 where there was no room. */
  firstCurves: Block;
  curves: Block;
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
  mount: string | null;
  leading: Record<string, Details & { value: number | null }>;
  impacts?: { delta_v: number; pdof_degrees?: number; window: [number, number] }[];
  [key: string]: unknown;
}

export interface Vehicle {
  position: Triple;
  heading_degrees: number;
  speed: number;
  rest_time: number | null;
  ees: number | null;
  damage: Record<string, { width: number; c: number[] }>;
}

/** The answer of `jounce analyze --json`. */
export interface Analysis {
  channels: Record<string, Channel>;
  limits: Limit[];
  verdict: Outcome | null;
  protocol?: { name: string; occupants?: { name: string; details: Record<string, Limit> }[] };
  vehicles?: Record<string, Vehicle>;
  comparisons: { channel: string; against: string; components: Record<string, Rating>; warnings: string[] }[];
  notes: string[];
}

export type Settings = Record<string, unknown>;

export interface Line {
  bodies: string[];
  points: Triple[];
}

export interface MotorTable {
  rows: number;
  least: number;
  greatest: number;
}

export interface Motor extends Partial<Record<"position" | "velocity" | "effort", MotorTable>> {
  max_effort?: number;
  stiffness?: number;
  damping?: number;
}

/** Points and axes are on the bodies as written, before any joint's `start` has posed them. */
export interface Joint {
  name?: string;
  type: string;
  bodies: string[];
  point: Triple;
  second_point?: Triple;
  axis?: Triple;
  second_axis?: Triple;
  holding?: Partial<Record<"stiffness" | "angular_stiffness" | "knee" | "angular_knee", number>>;
  motor?: Motor;
  start?: { position?: number[]; velocity?: number[] };
  limits?: [number, number];
  cone?: number;
  limit_stiffness?: number;
  restitution?: number;
  lead?: number;
  stiffness?: number;
  rest?: number;
  damping?: number;
  friction?: number;
  break_force?: number;
  break_torque?: number;
  tyre?: object;
}

export interface BodyEntry {
  name: string;
  group?: string;
  material?: string;
  driven?: boolean;
  /** The pose as written, and the grid of copies, are there only if the scenario has joints. */
  position?: Triple;
  orientation?: [number, number, number, number];
  repeat?: { count: Triple; step: Triple };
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
  bodies: BodyEntry[];
  joints?: Joint[];
  couplings?: { name?: string; joints: string[]; ratio: number }[];
  springs?: Line[];
  belts?: Line[];
  airbags?: { body: string; point: Triple; direction: Triple; depth: number; diameter: number }[];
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
  /** The peak of any step, or else that of the frames. */
  hardest?: { time: number; force: number; bodies: [number, number]; isPeak?: boolean };
  analysis: Analysis;
  plots: PlotData[];
  joints: JointsData | null;
  shapes: ShapesData;
  dents: Dent[];
  replay?: ReplayData;
}

export interface ValidationData {
  page: "validation";
  version: string;
  cases: {
    name: string;
    claim: string;
    figures: (Record<"measured" | "exact" | "error" | "limit", number | null> & {
      name: string;
      holds: boolean;
      isRelative: boolean;
    })[];
    plots: PlotData[];
  }[];
}
