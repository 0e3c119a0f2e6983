import { addDouble, double, integer, setInteger } from "../arrays";
import { BLOCK, gather, measure } from "../blocks";
import { screen, Search, searchAt } from "./state";

/** Lists the rows whose bounds no longer hold, finds the two nearest centres of each, and gives their number. */
export function scanUnsettled(s: Search): usize {
  const ids = s.ids;
  const labels = s.labels;
  const slacks = s.slacks;
  const drifts = s.drifts;
  let count: usize = 0;
  for (let i: usize = 0, end = s.count; i < end; i++) {
    setInteger(ids, count, <i32>i);
    count += <usize>(double(slacks, i) <= double(drifts, integer(labels, i)));
  }
  memory.fill(ids + count * 4, 0, 16 * 4);

  screen(s, s.centres, s.k * s.columns, s.screenCentres);
  memory.copy(s.anchors, s.centres, s.k * s.columns * 8);
  if (s.single) for (let at: usize = 0; at < count; at += 16) scanBlock<f32>(s, at, count == s.count);
  else for (let at: usize = 0; at < count; at += 8) scanBlock<f64>(s, at, count == s.count);
  return count;
}

function scanBlock<T>(s: Search, at: usize, whole: bool): void {
  if (!whole) gather<T>(s.screenRows, s.columns, s.ids + at * 4, s.block);
  measure<T>(whole ? s.blocks + at * s.columns * sizeof<T>() : s.block, s.columns, s.screenCentres, s.k, s.measured);
  const factors = s.factors;
  const one = v128.splat<T>(<T>1);
  const end = s.measured + s.k * BLOCK;
  for (let lanes: usize = 0; lanes < BLOCK; lanes += 16, at += 16 / sizeof<T>()) {
    let near = v128.splat<T>(<T>Infinity);
    let next = near;
    let nearest = v128.splat<i32>(0);
    let c = nearest;
    for (let from = s.measured + lanes, factor = factors; from < end; from += BLOCK, factor += sizeof<T>()) {
      const distance = v128.mul<T>(v128.load(from), v128.load_splat<T>(factor));
      nearest = v128.pmax<T>(nearest, v128.and(c, v128.lt<T>(distance, near)));
      next = v128.pmin<T>(next, v128.pmax<T>(distance, near));
      near = v128.pmin<T>(near, distance);
      c = v128.add<T>(c, one);
    }
    storeDoubles<T>(s.near + at * 8, v128.sqrt<T>(near));
    storeDoubles<T>(s.next + at * 8, v128.sqrt<T>(next));
    v128.store(
      s.nearest + at * 4,
      sizeof<T>() == 4 ? i32x4.trunc_sat_f32x4_s(nearest) : i32x4.trunc_sat_f64x2_s_zero(nearest),
    );
  }
}

function storeDoubles<T>(to: usize, values: v128): void {
  if (sizeof<T>() == 8) return v128.store(to, values);
  v128.store(to, f64x2.promote_low_f32x4(values));
  v128.store(to, f64x2.promote_low_f32x4(v128.shuffle<f64>(values, values, 1, 0)), 16);
}

export function setFactor(s: Search, c: usize, factor: f64): void {
  if (s.single) store<f32>(s.factors + c * 4, <f32>factor);
  else store<f64>(s.factors + c * 8, factor);
}

/** Makes the next scan look at every row. */
export function unsettle(search: usize): void {
  const s = searchAt(search);
  memory.fill(s.slacks, 0, s.count * 8);
  memory.fill(s.drifts, 0, s.k * 8);
}

/** Writes how much the sum of squares would rise without each centre, if the others stayed where they are. */
export function centreUses(search: usize, out: usize): void {
  const s = searchAt(search);
  scanAll(s);
  memory.fill(out, 0, s.k * 8);
  for (let i: usize = 0; i < s.count; i++) {
    const near = double(s.near, i);
    const next = double(s.next, i);
    addDouble(out, integer(s.nearest, i), double(s.weights, i) * (next * next - near * near));
  }
}

function scanAll(s: Search): void {
  for (let c: usize = 0; c < s.k; c++) setFactor(s, c, 1);
  unsettle(changetype<usize>(s));
  scanUnsettled(s);
}

/** `labelRows` by true distances, in the precision of the scans. */
export function labelRowsByScan(search: usize): void {
  const s = searchAt(search);
  scanAll(s);
  memory.copy(s.labels, s.nearest, s.count * 4);
}
