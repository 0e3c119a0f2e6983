/**
 * Counts one point in (`sign` 1) or out (−1) of the tallies, given its distance to each candidate and to its two nearest
 * medoids. `added` is the change in the total if a candidate becomes a medoid; `removed` is the further change if this
 * point's own medoid then goes. `count` is even.
 */
export function tallyPoint(
  distances: usize,
  count: usize,
  near: f64,
  second: f64,
  sign: f64,
  added: usize,
  removed: usize,
): void {
  const nears = f64x2.splat(near);
  const seconds = f64x2.splat(second);
  const signs = f64x2.splat(sign);
  for (let at: usize = 0; at < count * 8; at += 16) {
    const distance = v128.load(distances + at);
    const kept = f64x2.pmin(distance, nears);
    const lost = f64x2.pmin(distance, seconds);
    v128.store(added + at, f64x2.add(v128.load(added + at), f64x2.mul(signs, f64x2.sub(kept, nears))));
    v128.store(removed + at, f64x2.add(v128.load(removed + at), f64x2.mul(signs, f64x2.sub(lost, kept))));
  }
}

/** The greatest of an even count of distances. */
export function greatest(distances: usize, count: usize): f64 {
  let most = f64x2.splat(0);
  for (let at: usize = 0; at < count * 8; at += 16) most = f64x2.pmax(most, v128.load(distances + at));
  return max(f64x2.extract_lane(most, 0), f64x2.extract_lane(most, 1));
}
