import { Linkage } from "./linkage";

/**
 * The distances from other clusters to the union of a and b (Lance and Williams, 1967), from those to each and the sizes.
 * They replace `toA`, two at a time. Rounding settles near-ties, so the operations come in the same order as in R.
 */
export function joinDistances(
  linkage: Linkage,
  toA: usize,
  toB: usize,
  sizes: usize,
  count: usize,
  between: f64,
  sizeA: f64,
  sizeB: f64,
): void {
  const a = f64x2.splat(sizeA);
  const b = f64x2.splat(sizeB);
  const both = f64x2.add(a, b);
  const ab = f64x2.splat(between);
  const half = f64x2.splat(0.5);
  const inner = f64x2.splat(
    linkage == Linkage.Centroid
      ? (sizeA * sizeB * between) / (sizeA + sizeB)
      : linkage == Linkage.Median
        ? between / 2
        : 0,
  );
  // A switch would jump through a table, which some processors never predict.
  for (let at: usize = 0; at < count * 8; at += 16) {
    const ak = v128.load(toA + at);
    const bk = v128.load(toB + at);
    let joined: v128;
    if (linkage <= Linkage.Single) joined = linkage == Linkage.Single ? f64x2.pmin(ak, bk) : f64x2.pmax(ak, bk);
    else if (linkage == Linkage.Average || linkage == Linkage.Centroid) {
      joined = f64x2.div(f64x2.sub(f64x2.add(f64x2.mul(a, ak), f64x2.mul(b, bk)), inner), both);
    } else if (linkage == Linkage.McQuitty || linkage == Linkage.Median) {
      joined = f64x2.mul(f64x2.sub(f64x2.add(ak, bk), inner), half);
    } else {
      const k = v128.load(sizes + at);
      const weighed = f64x2.add(f64x2.mul(f64x2.add(a, k), ak), f64x2.mul(f64x2.add(b, k), bk));
      joined = f64x2.div(f64x2.sub(weighed, f64x2.mul(k, ab)), f64x2.add(both, k));
    }
    v128.store(toA + at, joined);
  }
}

/** Squares `count` distances, two at a time, if the linkage works on squares. */
export function squareFor(linkage: Linkage, distances: usize, count: usize): void {
  if (linkage < Linkage.Ward) return;
  for (let at = distances; at < distances + count * 8; at += 16)
    v128.store(at, f64x2.mul(v128.load(at), v128.load(at)));
}
