// Searching and showing numbers.

/** The last place whose value is not above `wanted`, or 0. */
export function placeOf(rising: ArrayLike<number>, wanted: number): number {
  let low = 0;
  let high = rising.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (rising[middle] <= wanted) low = middle;
    else high = middle - 1;
  }
  return low;
}

export function nearestPlace(rising: ArrayLike<number>, wanted: number): number {
  const place = placeOf(rising, wanted);
  return rising[place + 1] - wanted < wanted - rising[place] ? place + 1 : place;
}

/** The greatest magnitude. */
export function greatest(values: Iterable<number>): number {
  let most = 0;
  for (const value of values) if (Math.abs(value) > most) most = Math.abs(value);
  return most;
}

export function shown(value: number | null | undefined, digits = 4): string {
  if (value === null || value === undefined || !Number.isFinite(value)) return "–";
  const rounded = Number(value.toPrecision(digits));
  const isPlain = rounded === 0 || (Math.abs(rounded) >= 1e-4 && Math.abs(rounded) < 1e6);
  return (isPlain ? String(rounded) : rounded.toExponential().replace("e+", "e")).replace(/^-/, "−");
}

export const counted = (count: number, one: string, many = one + "s") =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

export interface Scale {
  unit: string;
  /** Turns a value in SI units into one in `unit`. */
  factor: number;
}

/** The least and the greatest power of 1000 that engineers use with each unit. */
const powers = new Map([
  ["N", [-2, 3]],
  ["N m", [0, 2]],
  ["J", [-3, 3]],
  ["m", [-3, 0]],
  ["s", [-3, 0]],
  ["N/m", [0, 3]],
  ["Pa", [0, 3]],
]);

export function scaleFor(size: number, unit: string): Scale {
  const range = powers.get(unit);
  if (!range || !(size > 0)) return { unit, factor: 1 };
  const power = Math.min(Math.max(Math.floor(Math.log10(size) / 3), range[0]), range[1]);
  return { unit: ["n", "µ", "m", "", "k", "M", "G"][power + 3] + unit, factor: 1000 ** -power };
}

export function measure(value: number | null, unit: string, digits = 3): string {
  if (value === null) return "–";
  const scale = scaleFor(Math.abs(value), unit);
  return `${shown(value * scale.factor, digits)} ${scale.unit}`.trim();
}
