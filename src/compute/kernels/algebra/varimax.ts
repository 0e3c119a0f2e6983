import { addProduct, laneSum, rotate } from "../vectors";

/** Per variable, a change in the criterion that is only rounding. */
const FLAT = 1e-13;

/**
 * The angle by which turning two components raises the varimax criterion most (Kaiser, 1958). With z = x + iy, it is
 * a quarter of the argument of Σz⁴ − (Σz²)²/count.
 */
export function varimaxAngle(x: usize, y: usize, count: usize): f64 {
  let us = f64x2.splat(0);
  let vs = us;
  let reals = us;
  let imaginaries = us;
  for (let j: usize = 0; j < count; j += 2) {
    const a = j + 1 < count ? v128.load(x + (j << 3)) : v128.load64_zero(x + (j << 3));
    const b = j + 1 < count ? v128.load(y + (j << 3)) : v128.load64_zero(y + (j << 3));
    const u = f64x2.mul(f64x2.sub(a, b), f64x2.add(a, b));
    const v = f64x2.mul(f64x2.add(a, a), b);
    us = f64x2.add(us, u);
    vs = f64x2.add(vs, v);
    reals = addProduct(reals, f64x2.sub(u, v), f64x2.add(u, v));
    imaginaries = addProduct(imaginaries, u, v);
  }
  const real = laneSum(reals) - (laneSum(us) * laneSum(us) - laneSum(vs) * laneSum(vs)) / <f64>count;
  const imaginary = 2 * (laneSum(imaginaries) - (laneSum(us) * laneSum(vs)) / <f64>count);
  return abs(real) + abs(imaginary) < FLAT * <f64>count ? 0 : Math.atan2(imaginary, real) / 4;
}

export function turnPair(x: usize, y: usize, count: usize, angle: f64): void {
  rotate(x, y, count, Math.cos(angle), Math.sin(angle));
}
