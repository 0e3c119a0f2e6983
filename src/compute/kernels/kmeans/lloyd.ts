// Lloyd's steps, in single precision. The nearest centre has the least |c|² / 2 − x·c, which takes a third less arithmetic
// than a distance. Bounds that skip rows cost more here than they save.

import { double, integer, setDouble } from "../arrays";
import { BLOCK } from "../blocks";
import { dot, squaredDistance } from "../vectors";
import { Search, searchAt } from "./state";
import { centreOnMeans, move } from "./sums";

/** Labels every row with its nearest centre, and leaves the sums as they were. */
export function labelRows(search: usize): void {
  const s = searchAt(search);
  packCentres(s);
  for (let first: usize = 0; first < s.count; first += 16) nearestOfBlock(s, first, s.labels + first * 4);
}

/**
 * One step, after which each centre overshoots its mean by `momentum` × the mean's move. Returns about what it gained:
 * the sizes × the squares of those moves.
 */
export function lloydStep(search: usize, momentum: f64): f64 {
  const s = searchAt(search);
  packCentres(s);
  for (let first: usize = 0; first < s.count; first += 16) {
    nearestOfBlock(s, first, s.nearest);
    for (let changed = differences(s.nearest, s.labels + first * 4); changed; changed &= changed - 1) {
      const lane = <usize>ctz(changed);
      if (first + lane < s.count) move(s, first + lane, integer(s.nearest, lane));
    }
  }
  centreOnMeans(search);
  let gain: f64 = 0;
  for (let c: usize = 0; c < s.k; c++) {
    gain += double(s.sizes, c) * squaredDistance(s.centre(c), s.means + c * s.columns * 8, s.columns);
  }
  for (let at: usize = 0, end = s.k * s.columns; at < end; at++) {
    const mean = double(s.centres, at);
    setDouble(s.centres, at, mean + momentum * (mean - double(s.means, at)));
    setDouble(s.means, at, mean);
  }
  return gain;
}

/** A bit for each of 16 labels that differs. */
function differences(a: usize, b: usize): i32 {
  const low = i16x8.narrow_i32x4_s(i32x4.eq(v128.load(a), v128.load(b)), i32x4.eq(v128.load(a, 16), v128.load(b, 16)));
  const high = i16x8.narrow_i32x4_s(
    i32x4.eq(v128.load(a, 32), v128.load(b, 32)),
    i32x4.eq(v128.load(a, 48), v128.load(b, 48)),
  );
  return i8x16.bitmask(i8x16.narrow_i16x8_s(low, high)) ^ 0xffff;
}

/** Interleaves the centres in pairs, each as |c|² / 2 and then −c. An odd last one is paired with itself. */
function packCentres(s: Search): void {
  for (let c: usize = 0; c < ((s.k + 1) & ~1); c++) {
    const centre = s.centre(min(c, s.k - 1));
    const to = s.screenCentres + (c >> 1) * (s.columns + 1) * 8 + (c & 1) * 4;
    store<f32>(to, <f32>(dot(centre, centre, s.columns) / 2));
    for (let j: usize = 0; j < s.columns; j++) store<f32>(to + (j + 1) * 8, <f32>-double(centre, j));
  }
}

/** Writes the nearest centres of the 16 rows from `first`. */
function nearestOfBlock(s: Search, first: usize, out: usize): void {
  const block = s.blocks + first * s.columns * 4;
  const end = block + s.columns * BLOCK;
  const least = s.measured;
  for (let at: usize = 0; at < BLOCK; at += 16) {
    v128.store(least + at, f32x4.splat(Infinity));
    v128.store(out + at, i32x4.splat(0));
  }
  for (let c = 0, k = <i32>s.k, pair = s.screenCentres; c < k; c += 2) {
    let a0 = v128.load32_splat(pair);
    let a1 = a0;
    let a2 = a0;
    let a3 = a0;
    let b0 = v128.load32_splat(pair, 4);
    let b1 = b0;
    let b2 = b0;
    let b3 = b0;
    pair += 8;
    let at = block;
    do {
      const a = v128.load32_splat(pair);
      const b = v128.load32_splat(pair, 4);
      let rows = v128.load(at);
      a0 = f32x4.add(a0, f32x4.mul(a, rows));
      b0 = f32x4.add(b0, f32x4.mul(b, rows));
      rows = v128.load(at, 16);
      a1 = f32x4.add(a1, f32x4.mul(a, rows));
      b1 = f32x4.add(b1, f32x4.mul(b, rows));
      rows = v128.load(at, 32);
      a2 = f32x4.add(a2, f32x4.mul(a, rows));
      b2 = f32x4.add(b2, f32x4.mul(b, rows));
      rows = v128.load(at, 48);
      a3 = f32x4.add(a3, f32x4.mul(a, rows));
      b3 = f32x4.add(b3, f32x4.mul(b, rows));
      pair += 8;
      at += BLOCK;
    } while (at < end);
    const number = i32x4.splat(c);
    inline.always(keepLeast(a0, b0, number, least, out));
    inline.always(keepLeast(a1, b1, number, least + 16, out + 16));
    inline.always(keepLeast(a2, b2, number, least + 32, out + 32));
    inline.always(keepLeast(a3, b3, number, least + 48, out + 48));
  }
}

/** Later centres have higher numbers, so a maximum serves to pick the winner's. A true comparison is −1. */
function keepLeast(a: v128, b: v128, numberOfA: v128, least: usize, labels: usize): void {
  const better = f32x4.pmin(a, b);
  const number = i32x4.sub(numberOfA, f32x4.lt(b, a));
  const before = v128.load(least);
  v128.store(labels, i32x4.max_s(v128.load(labels), v128.and(number, f32x4.lt(better, before))));
  v128.store(least, f32x4.pmin(before, better));
}
