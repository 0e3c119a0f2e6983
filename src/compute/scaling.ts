import type { Matrix } from "./matrix";

export interface Moments {
  readonly means: Float64Array;
  /** Standard deviations with divisor n − 1; exactly 0 for a constant variable. */
  readonly deviations: Float64Array;
}

/** Takes a value to (value − centre) × factor, variable by variable. */
export interface Scaling {
  readonly centres: Float64Array;
  readonly factors: Float64Array;
}

/** A deviation this small beside the mean is the difference between 0.1 + 0.2 and 0.3. */
export const ROUNDING_NOISE = 2 * Number.EPSILON;

/** Two passes, the first about the first row, so that a large offset costs no digits. */
export function momentsOf({ rows, columns, values }: Matrix): Moments {
  const means = new Float64Array(columns);
  const squares = new Float64Array(columns);
  for (let at = 0; at < values.length; at += columns) {
    for (let j = 0; j < columns; j++) means[j] += values[at + j] - values[j];
  }
  for (let j = 0; j < columns; j++) means[j] = values[j] + means[j] / rows;
  for (let at = 0; at < values.length; at += columns) {
    for (let j = 0; j < columns; j++) {
      const gap = values[at + j] - means[j];
      squares[j] += gap * gap;
    }
  }
  return { means, deviations: squares.map((total, j) => deviationOf(total, rows, means[j])) };
}

/** From the sum of squares about the mean; 0 if the spread is only rounding. */
export function deviationOf(squares: number, count: number, mean: number): number {
  const deviation = Math.sqrt(squares / (count - 1));
  return deviation > ROUNDING_NOISE * Math.abs(mean) ? deviation : 0;
}

/** Centres every variable and, if asked, standardises it. A constant variable then becomes all zeros. */
export function scalingOf({ means, deviations }: Moments, scale: boolean): Scaling {
  return { centres: means, factors: deviations.map((deviation) => (scale ? deviation && 1 / deviation : 1)) };
}

export function rescale({ rows, columns, values }: Matrix, { centres, factors }: Scaling): Matrix {
  const out = new Float64Array(values.length);
  for (let at = 0; at < values.length; at += columns) {
    for (let j = 0; j < columns; j++) out[at + j] = (values[at + j] - centres[j]) * factors[j];
  }
  return { rows, columns, values: out };
}

/** The data in the units that are analysed: standardised if asked, else as it is. */
export function inUnits(data: Matrix, scale: boolean): Matrix {
  return scale ? rescale(data, scalingOf(momentsOf(data), true)) : data;
}

/** Each variable from 0 at its least to 1 at its greatest. A constant variable becomes all zeros. */
export function toUnitRange(data: Matrix): Matrix {
  const { lows, spans } = rangesOf(data);
  return inSteps(
    data,
    lows,
    momentsOf(data).deviations.map((deviation, j) => deviation && spans[j]),
  );
}

/** (value − origin) ÷ step for each variable; 0 where the step is 0. Multiplying by 1 ÷ step would round otherwise. */
export function inSteps({ rows, columns, values }: Matrix, origins: Float64Array, steps: Float64Array): Matrix {
  const out = new Float64Array(values.length);
  for (let at = 0; at < values.length; at += columns) {
    for (let j = 0; j < columns; j++) if (steps[j] > 0) out[at + j] = (values[at + j] - origins[j]) / steps[j];
  }
  return { rows, columns, values: out };
}

export function rangesOf({ columns, values }: Matrix): { lows: Float64Array; spans: Float64Array } {
  const lows = values.slice(0, columns);
  const highs = lows.slice();
  for (let at = 0; at < values.length; at += columns) {
    for (let j = 0; j < columns; j++) {
      const value = values[at + j];
      if (value < lows[j]) lows[j] = value;
      if (value > highs[j]) highs[j] = value;
    }
  }
  return { lows, spans: highs.map((high, j) => high - lows[j]) };
}
