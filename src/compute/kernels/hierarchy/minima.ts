import { double, setDouble } from "../arrays";
import { padded } from "../distance/space";

/** The least of `count` doubles, a multiple of 8. */
function least(values: usize, count: usize): f64 {
  let a = f64x2.splat(Infinity);
  let b = a;
  let c = a;
  let d = a;
  for (const end = values + count * 8; values < end; values += 64) {
    a = f64x2.pmin(a, v128.load(values));
    b = f64x2.pmin(b, v128.load(values, 16));
    c = f64x2.pmin(c, v128.load(values, 32));
    d = f64x2.pmin(d, v128.load(values, 48));
  }
  a = f64x2.pmin(f64x2.pmin(a, b), f64x2.pmin(c, d));
  return min(f64x2.extract_lane(a, 0), f64x2.extract_lane(a, 1));
}

/** The position of the least of `count` doubles, a multiple of 8: the first among equals. */
export function firstLeast(values: usize, count: usize): usize {
  const value = least(values, count);
  const wanted = f64x2.splat(value);
  let at = values;
  while (!v128.any_true(v128.or(f64x2.eq(wanted, v128.load(at)), f64x2.eq(wanted, v128.load(at, 16))))) at += 32;
  while (load<f64>(at) != value) at += 8;
  return (at - values) >> 3;
}

/** The first position from `from` on whose value is at most `limit`; `to`, a multiple of 8, if there is none. */
export function firstWithin(values: usize, from: usize, to: usize, limit: f64): usize {
  const limits = f64x2.splat(limit);
  for (; from & 7; from++) if (double(values, from) <= limit) return from;
  for (let at = values + from * 8, end = values + to * 8; at < end; at += 64) {
    const low = f64x2.pmin(v128.load(at), v128.load(at, 16));
    const high = f64x2.pmin(v128.load(at, 32), v128.load(at, 48));
    if (!v128.any_true(f64x2.le(f64x2.pmin(low, high), limits))) continue;
    while (load<f64>(at) > limit) at += 8;
    return (at - values) >> 3;
  }
  return to;
}

export function fillInfinite(values: usize, from: usize, to: usize): void {
  for (let i = from; i < to; i++) setDouble(values, i, Infinity);
}

const GROUP: usize = 32;

/** Numbers, at first infinite, that know their least. Unlike a heap it takes whole vectors of changes at once. */
export class Minima {
  readonly values: usize;
  private readonly groups: usize;
  private readonly leasts: usize;

  constructor(count: usize) {
    const groups = padded(count / GROUP + 1);
    this.groups = groups;
    this.values = heap.alloc(groups * GROUP * 8);
    this.leasts = heap.alloc(groups * 8);
    fillInfinite(this.values, 0, groups * GROUP);
    fillInfinite(this.leasts, 0, groups);
  }

  get(i: usize): f64 {
    return double(this.values, i);
  }

  set(i: usize, value: f64): void {
    setDouble(this.values, i, value);
    this.changedAt(i);
  }

  /** Call it after writing to the block of `values` that holds `i`. */
  changedAt(i: usize): void {
    setDouble(this.leasts, i / GROUP, least(this.values + (i & ~(GROUP - 1)) * 8, GROUP));
  }

  /** The position of the least: the first among equals. */
  first(): usize {
    const start = firstLeast(this.leasts, this.groups) * GROUP;
    return start + firstLeast(this.values + start * 8, GROUP);
  }
}
