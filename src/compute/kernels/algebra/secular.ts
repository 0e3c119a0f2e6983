// The eigenvalues of diag(poles) + zzᵀ are the roots of f(x) = 1 + Σ z²/(pole − x): one between each two of the
// ascending poles, and one above the last.

import { double, setDouble } from "../arrays";
import { addProduct, laneSum } from "../vectors";

const MOST_STEPS = 300;

// What `addTerms` leaves: a part of f's sum, and its derivative.
let terms: f64 = 0;
let slope: f64 = 0;

/**
 * Finds root i, and writes each pole minus that root to `gaps`. The root is held as an offset from its nearer pole,
 * so that even the smallest gap keeps all its digits. `weights` are the z².
 */
export function findRoot(poles: usize, weights: usize, count: usize, i: usize, gaps: usize): f64 {
  const isLast = i + 1 == count;
  let origin = double(poles, i);
  let low: f64 = 0;
  let high: f64 = 0;
  if (isLast) for (let j: usize = 0; j < count; j++) high += 2 * double(weights, j);
  else high = double(poles, i + 1) - origin;
  let offset = high / 2;

  for (let step = 0; step < MOST_STEPS; step++) {
    addTerms(poles, weights, 0, i + 1, origin, offset);
    const below = terms;
    const belowSlope = slope;
    addTerms(poles, weights, i + 1, count, origin, offset);
    const f = 1 + below + terms;
    if (abs(f) <= f64.EPSILON * (1 + 2 * (terms - below) + abs(offset) * (belowSlope + slope))) break;
    if (step == 0 && f < 0 && !isLast) {
      origin = double(poles, i + 1);
      offset = -offset;
      high = 0;
    }
    if (f < 0) low = offset;
    else high = offset;

    const left = double(poles, i) - origin - offset;
    let next = offset;
    if (isLast) next += (left * f) / (f - left * belowSlope);
    else next += middleWay(f, left, belowSlope, double(poles, i + 1) - origin - offset, slope);
    if (!(next > low && next < high)) next = (low + high) / 2;
    if (next == low || next == high) break;
    offset = next;
  }
  for (let j: usize = 0; j < count; j++) setDouble(gaps, j, double(poles, j) - origin - offset);
  return origin + offset;
}

/** The step to the root of a model of f that has only the two neighbouring poles (Li, 1993). */
function middleWay(f: f64, left: f64, leftSlope: f64, right: f64, rightSlope: f64): f64 {
  const a = (left + right) * f - left * right * (leftSlope + rightSlope);
  const b = left * right * f;
  const c = f - left * leftSlope - right * rightSlope;
  const root = sqrt(abs(a * a - 4 * b * c));
  return a <= 0 ? (a - root) / (2 * c) : (2 * b) / (a + root);
}

function addTerms(poles: usize, weights: usize, from: usize, to: usize, origin: f64, offset: f64): void {
  const origins = f64x2.splat(origin);
  const offsets = f64x2.splat(offset);
  let sums = f64x2.splat(0);
  let slopes = sums;
  for (; from + 1 < to; from += 2) {
    const inverse = f64x2.div(f64x2.splat(1), f64x2.sub(f64x2.sub(v128.load(poles + (from << 3)), origins), offsets));
    const term = f64x2.mul(v128.load(weights + (from << 3)), inverse);
    sums = f64x2.add(sums, term);
    slopes = addProduct(slopes, term, inverse);
  }
  terms = laneSum(sums);
  slope = laneSum(slopes);
  if (from == to) return;
  const gap = double(poles, from) - origin - offset;
  terms += double(weights, from) / gap;
  slope += double(weights, from) / gap / gap;
}
