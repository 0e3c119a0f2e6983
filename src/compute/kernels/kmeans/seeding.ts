import { double, integer, setDouble } from "../arrays";
import { BLOCK, measure } from "../blocks";
import { MOST_CANDIDATES, screen, Search, searchAt } from "./state";

const REACH: usize = MOST_CANDIDATES * BLOCK;

/** Makes centre `c` of whichever of the candidate rows brings the rows nearest to a centre (greedy k-means++). */
export function placeSeed(search: usize, c: usize, candidates: usize, count: usize): void {
  const s = searchAt(search);
  const size = s.columns * (s.single ? 4 : 8);
  for (let t: usize = 0; t < count; t++)
    screen(s, s.row(integer(candidates, t)), s.columns, s.screenCentres + t * size);
  const blocks = blockCount(s);
  for (let b: usize = 0; b < blocks; b++) {
    if (s.single) reachBlock<f32>(s, b, count, c == 0);
    else reachBlock<f64>(s, b, count, c == 0);
  }
  let least = Infinity;
  for (let t: usize = 0; t < count; t++) {
    const total = reachTotal(s, t);
    if (total < least) {
      least = total;
      s.chosen = t;
    }
  }
  memory.copy(s.centre(c), s.row(integer(candidates, s.chosen)), s.columns * 8);
}

/** The row at `share` of the way through the rows, each as wide as its weighted squared distance to the nearest seed. */
export function drawRow(search: usize, share: f64): usize {
  const s = searchAt(search);
  let rest = share * reachTotal(s, s.chosen);
  let b: usize = 0;
  for (const last = blockCount(s) - 1; b < last; b++) {
    const total = double(s.reachTotals, b * MOST_CANDIDATES + s.chosen);
    if (rest < total) break;
    rest -= total;
  }
  let i = b * blockRows(s);
  for (const last = min(s.count, i + blockRows(s)) - 1; i < last; i++) {
    rest -= reachOf(s, i) * double(s.weights, i);
    if (rest < 0) break;
  }
  return i;
}

/** The first of the rows farthest from every seed. */
export function farthestRow(search: usize): usize {
  const s = searchAt(search);
  let best: usize = 0;
  for (let i: usize = 1; i < s.count; i++) if (reachOf(s, i) > reachOf(s, best)) best = i;
  return best;
}

function blockRows(s: Search): usize {
  return s.single ? 16 : 8;
}

function blockCount(s: Search): usize {
  return (s.count + blockRows(s) - 1) / blockRows(s);
}

function reachOf(s: Search, i: usize): f64 {
  const chosen = s.reach + s.chosen * BLOCK;
  return s.single ? load<f32>(chosen + (i >> 4) * REACH + (i & 15) * 4) : double(chosen + (i >> 3) * REACH, i & 7);
}

function reachTotal(s: Search, candidate: usize): f64 {
  let total: f64 = 0;
  for (let b: usize = 0, blocks = blockCount(s); b < blocks; b++) {
    total += double(s.reachTotals, b * MOST_CANDIDATES + candidate);
  }
  return total;
}

function reachBlock<T>(s: Search, b: usize, count: usize, first: bool): void {
  measure<T>(s.blocks + b * s.columns * BLOCK, s.columns, s.screenCentres, count, s.measured);
  const reach = s.reach + b * REACH;
  const before = first ? s.measured : reach + s.chosen * BLOCK;
  const w = v128.load(before);
  const x = v128.load(before, 16);
  const y = v128.load(before, 32);
  const z = v128.load(before, 48);
  const weights = s.screenWeights + b * BLOCK;
  for (let t: usize = 0; t < count; t++) {
    const from = s.measured + t * BLOCK;
    const to = reach + t * BLOCK;
    const total = v128.add<T>(
      v128.add<T>(keepNearer<T>(w, from, to, weights), keepNearer<T>(x, from + 16, to + 16, weights + 16)),
      v128.add<T>(
        keepNearer<T>(y, from + 32, to + 32, weights + 32),
        keepNearer<T>(z, from + 48, to + 48, weights + 48),
      ),
    );
    const half = v128.add<T>(total, v128.shuffle<f64>(total, total, 1, 0));
    const rest: f64 = sizeof<T>() == 4 ? f32x4.extract_lane(half, 1) : 0;
    setDouble(s.reachTotals, b * MOST_CANDIDATES + t, <f64>v128.extract_lane<T>(half, 0) + rest);
  }
}

function keepNearer<T>(before: v128, from: usize, to: usize, weights: usize): v128 {
  const nearer = v128.pmin<T>(before, v128.load(from));
  v128.store(to, nearer);
  return v128.mul<T>(nearer, v128.load(weights));
}
