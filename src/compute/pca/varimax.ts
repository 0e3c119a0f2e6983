import { signOf } from "../algebra/directions";
import { magnitudeOf } from "../algebra/magnitude";
import { multiply, svdOf } from "../algebra/operations";
import { descending } from "../algebra/symmetric";
import { type Matrix, matrixOf, pickColumns, rowOf, transpose, zeros } from "../matrix";
import { indices, sum } from "../sequence";
import { weighColumns } from "./axes";

/** R's own limits for its iteration. */
const MOST_STEPS = 1000;
const LEAST_GAIN = 1e-5;
const MOST_SWEEPS = 500;
/** A sweep whose angles are all below this is the last. */
const LEAST_ANGLE = 1e-11;
/** Per variable, a change in the criterion that is only rounding. */
const FLAT = 1e-13;

/**
 * The orthogonal matrix that turns variables × components to Kaiser's simple structure, with his normalisation. The
 * turned columns come by descending variance, signed like loadings.
 */
export function varimax(pattern: Matrix): Matrix {
  const unit = magnitudeOf(pattern.values);
  const scaled = { ...pattern, values: pattern.values.map((value) => value / unit) };
  const directions = matrixOf(
    indices(pattern.rows)
      .map((j) => normalised(rowOf(scaled, j)))
      .filter((row) => row.some(Boolean)),
  );
  const rotation = polish(directions, climb(directions));

  const turned = transpose(multiply(scaled, rotation));
  const order = descending(indices(turned.rows).map((c) => squaredLength(rowOf(turned, c))));
  const signs = Float64Array.from(order, (c) => signOf(normalised(rowOf(turned, c))));
  return weighColumns(pickColumns(rotation, order), signs);
}

function squaredLength(vector: Float64Array): number {
  return vector.reduce((total, value) => total + value * value, 0);
}

function normalised(vector: Float64Array): Float64Array {
  const length = Math.sqrt(squaredLength(vector)) || 1;
  return vector.map((value) => value / length);
}

/** The iteration of R's `varimax`, so that of several local optima it heads for the same one. */
function climb(directions: Matrix): Matrix {
  const { rows, columns } = directions;
  const across = transpose(directions);
  let rotation = zeros(columns, columns);
  for (let c = 0; c < columns; c++) rotation.values[c * (columns + 1)] = 1;
  for (let step = 0, reached = 0; step < MOST_STEPS; step++) {
    const gradient = multiply(directions, rotation);
    const { values } = gradient;
    const squares = new Float64Array(columns);
    for (let at = 0; at < values.length; at++) squares[at % columns] += values[at] * values[at];
    for (let at = 0; at < values.length; at++) values[at] *= values[at] * values[at] - squares[at % columns] / rows;
    const { d, u, v } = svdOf(multiply(across, gradient));
    rotation = multiply(u, transpose(v));
    if (sum(d) <= reached * (1 + LEAST_GAIN)) break;
    reached = sum(d);
  }
  return rotation;
}

/** Kaiser's rotations of two columns at a time, which converge where that iteration stops short or swings about. */
function polish(directions: Matrix, start: Matrix): Matrix {
  const turned = transpose(multiply(directions, start));
  const rotation = transpose(start);
  for (let sweep = 0, largest = 1; sweep < MOST_SWEEPS && largest > LEAST_ANGLE; sweep++) {
    largest = 0;
    for (let a = 0; a < turned.rows; a++) {
      for (let b = 0; b < a; b++) {
        const [cosine, sine] = bestAngle(rowOf(turned, a), rowOf(turned, b));
        for (const matrix of [turned, rotation]) rotate(rowOf(matrix, a), rowOf(matrix, b), cosine, sine);
        largest = Math.max(largest, Math.abs(sine));
      }
    }
  }
  return transpose(rotation);
}

/** With z = x + iy, the angle is a quarter of the argument of Σz⁴ − (Σz²)²/n. */
function bestAngle(x: Float64Array, y: Float64Array): [cosine: number, sine: number] {
  let [realSum, imaginarySum, real, imaginary] = [0, 0, 0, 0];
  for (let j = 0; j < x.length; j++) {
    const u = x[j] * x[j] - y[j] * y[j];
    const v = 2 * x[j] * y[j];
    realSum += u;
    imaginarySum += v;
    real += u * u - v * v;
    imaginary += 2 * u * v;
  }
  real -= (realSum * realSum - imaginarySum * imaginarySum) / x.length;
  imaginary -= (2 * realSum * imaginarySum) / x.length;
  if (Math.abs(real) + Math.abs(imaginary) < FLAT * x.length) return [1, 0];
  return halfAngle(...halfAngle(real, imaginary));
}

/** By square roots alone, since the last digit of Math.atan2 differs between engines. */
function halfAngle(x: number, y: number): [cosine: number, sine: number] {
  const radius = Math.sqrt(x * x + y * y);
  const [along, across] = x >= 0 ? [radius + x, y] : [Math.abs(y), y < 0 ? x - radius : radius - x];
  const length = Math.sqrt(along * along + across * across);
  return [along / length, across / length];
}

function rotate(x: Float64Array, y: Float64Array, cosine: number, sine: number): void {
  for (let j = 0; j < x.length; j++) {
    const first = x[j];
    x[j] = cosine * first + sine * y[j];
    y[j] = cosine * y[j] - sine * first;
  }
}
