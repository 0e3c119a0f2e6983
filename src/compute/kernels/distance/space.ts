import { double, setDouble } from "../arrays";
import { addSquare, BLOCK, packBlocks } from "../blocks";
import { addMultiple } from "../vectors";
import { Metric } from "./metric";

/** About as many doubles as stay in the fastest cache. */
const CACHED_CELLS: usize = 2048;

/** Points and the way to measure between them. Every distance adds its terms in the order of the columns, as R's do. */
export class Space {
  /** The points again, eight to a block. */
  blocks: usize = 0;

  constructor(
    readonly rows: usize,
    readonly count: usize,
    readonly columns: usize,
    readonly metric: Metric,
  ) {}

  row(i: usize): usize {
    return this.rows + i * this.columns * 8;
  }

  /** The block that starts with point `first`. */
  block(first: usize): usize {
    return this.blocks + first * this.columns * 8;
  }

  /** Puts a point into another lane of the blocks. */
  place(lane: usize, point: usize): void {
    const to = this.block(lane & ~7) + (lane & 7) * 8;
    for (let j: usize = 0; j < this.columns; j++) store<f64>(to + j * BLOCK, double(this.row(point), j));
  }
}

export function newSpace(rows: usize, count: usize, columns: usize, metric: Metric): Space {
  const space = new Space(rows, count, columns, metric);
  if (metric != Metric.Given) space.blocks = packBlocks<f64>(rows, count, columns);
  return space;
}

/** The length of a row of distances: whole blocks. */
export function padded(count: usize): usize {
  return (count + 7) & ~7;
}

/**
 * The distances from `count` points to every point from `from` on, a multiple of 8: for each a row of `out` that ends
 * at a whole block. Each batch of blocks serves all the points while it is in the cache.
 */
export function distanceRows(space: Space, first: usize, count: usize, from: usize, out: usize): void {
  const end = padded(space.count);
  const batch = (CACHED_CELLS / space.columns + 8) & ~7;
  for (let at = from; at < end; at += batch) {
    for (let i: usize = 0; i < count; i++) {
      measureBlocks(space, space.row(first + i), at, min(at + batch, end), out + (i * (end - from) + at - from) * 8);
    }
  }
}

/** The distances from a point to the points `from` up to `to`, both multiples of 8. */
export function measureBlocks(space: Space, point: usize, from: usize, to: usize, out: usize): void {
  const metric = space.metric;
  if (metric == Metric.Given) memory.copy(out, point + from * 8, (to - from) * 8);
  else if (metric <= Metric.Angular) measureSquares(space, point, from, to, out);
  else for (; from < to; from += 8, out += BLOCK) measureAbsolute(metric, space.block(from), space.columns, point, out);
}

/** One loop over all the blocks, so that the roots of each overlap with the sums of the next. */
function measureSquares(space: Space, point: usize, from: usize, to: usize, out: usize): void {
  const angular = space.metric == Metric.Angular;
  const pointEnd = point + space.columns * 8;
  for (let block = space.block(from), end = space.block(to); block < end; out += BLOCK) {
    let a = f64x2.splat(0);
    let b = a;
    let c = a;
    let d = a;
    let at = point;
    do {
      const value = v128.load64_splat(at);
      a = addSquare<f64>(a, value, v128.load(block));
      b = addSquare<f64>(b, value, v128.load(block, 16));
      c = addSquare<f64>(c, value, v128.load(block, 32));
      d = addSquare<f64>(d, value, v128.load(block, 48));
      block += BLOCK;
      at += 8;
    } while (at < pointEnd);
    v128.store(out, fromSquares(a, angular));
    v128.store(out, fromSquares(b, angular), 16);
    v128.store(out, fromSquares(c, angular), 32);
    v128.store(out, fromSquares(d, angular), 48);
  }
}

function fromSquares(squares: v128, angular: bool): v128 {
  return angular ? f64x2.mul(squares, f64x2.splat(0.5)) : f64x2.sqrt(squares);
}

function measureAbsolute(metric: Metric, block: usize, columns: usize, point: usize, out: usize): void {
  const cap = f64x2.splat(metric == Metric.Gower ? 1 : Infinity);
  let a = f64x2.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (const end = point + columns * 8; point < end; point += 8, block += BLOCK) {
    const value = v128.load64_splat(point);
    a = addGap(metric, a, f64x2.sub(value, v128.load(block)), cap);
    b = addGap(metric, b, f64x2.sub(value, v128.load(block, 16)), cap);
    c = addGap(metric, c, f64x2.sub(value, v128.load(block, 32)), cap);
    d = addGap(metric, d, f64x2.sub(value, v128.load(block, 48)), cap);
  }
  const divisor = f64x2.splat(metric == Metric.Gower ? <f64>columns : 1);
  v128.store(out, f64x2.div(a, divisor));
  v128.store(out, f64x2.div(b, divisor), 16);
  v128.store(out, f64x2.div(c, divisor), 32);
  v128.store(out, f64x2.div(d, divisor), 48);
}

function addGap(metric: Metric, total: v128, gap: v128, cap: v128): v128 {
  const size = f64x2.abs(gap);
  return metric == Metric.Maximum ? f64x2.pmax(total, size) : f64x2.add(total, f64x2.pmin(size, cap));
}

/**
 * A copy of the points about an origin among them, where rounding takes least from their differences. It is the median of
 * three points, since an outlier would drag the mean away from all the rest.
 */
export function centredRows(space: Space): usize {
  const columns = space.columns;
  const origin = heap.alloc(columns * 8);
  const centred = heap.alloc(space.count * columns * 8);
  for (let j: usize = 0; j < columns; j++) {
    const a = double(space.row(space.count / 4), j);
    const b = double(space.row(space.count / 2), j);
    const c = double(space.row((space.count * 3) / 4), j);
    setDouble(origin, j, max(min(a, b), min(max(a, b), c)));
  }
  memory.copy(centred, space.rows, space.count * columns * 8);
  for (let i: usize = 0; i < space.count; i++) addMultiple(centred + i * columns * 8, -1, origin, columns);
  return centred;
}
