import { Linkage } from "./linkage";

/**
 * The distance from cluster k to the union of a and b (Lance and Williams, 1967), given the three distances and sizes.
 * Rounding settles near-ties, so the operations come in the same order as in R.
 */
export function joinedDistance(linkage: Linkage, ak: f64, bk: f64, ab: f64, a: f64, b: f64, k: f64): f64 {
  switch (linkage) {
    case Linkage.Complete:
      return larger(ak, bk);
    case Linkage.Single:
      return min(ak, bk);
    case Linkage.Average:
      return (a * ak + b * bk) / (a + b);
    case Linkage.McQuitty:
      return (ak + bk) / 2;
    case Linkage.Centroid:
      return (a * ak + b * bk - (a * b * ab) / (a + b)) / (a + b);
    case Linkage.Median:
      return (ak + bk - ab / 2) / 2;
    default:
      return ((a + k) * ak + (b + k) * bk - k * ab) / (a + b + k);
  }
}

/** `max` branches, and a wrong guess would stop the loads of the next rows from overlapping. */
function larger(x: f64, y: f64): f64 {
  return f64x2.extract_lane(f64x2.pmax(f64x2.splat(x), f64x2.splat(y)), 0);
}
