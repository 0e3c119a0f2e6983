import { double, integer, setInteger } from "../arrays";
import { BLOCK, everyId } from "../blocks";

// The variables of a block that come before the coordinates.
const NORM: usize = 0;
const WEIGHT: usize = 1;
const LIMIT: usize = 2;
const COORDINATES: usize = 3;

/**
 * Points in single precision, sixteen to a block, for ruling out far pairs quickly. Two points are near if their squared
 * distance is at most a limit × the sum of their weights. Every near pair is found, along with a few that are not. The
 * points must be centred and of about unit size.
 */
export class Screen {
  /** The item in each slot, and the slot of each item. */
  readonly items: usize;
  readonly slots: usize;
  /** The lanes that `scan` found, one bit each. */
  hits: u32 = 0;

  private readonly stride: usize;
  private readonly blocks: usize;
  private readonly query: usize;
  private readonly commonLimit: usize = heap.alloc(BLOCK);
  private ownLimits: bool = false;

  constructor(
    rows: usize,
    count: usize,
    private readonly columns: usize,
  ) {
    const stride = (COORDINATES + columns) * BLOCK;
    const bytes = (count / 16 + 1) * stride;
    this.items = everyId(<i32>count);
    this.slots = everyId(<i32>count);
    this.stride = stride;
    this.blocks = heap.alloc(bytes);
    this.query = heap.alloc(stride / 16);
    memory.fill(this.blocks, 0, bytes);
    for (let slot: usize = 0; slot < count; slot++) {
      this.place(slot, rows + slot * columns * 8, 0.5);
      this.setLimit(slot, Infinity);
    }
  }

  item(slot: usize): usize {
    return integer(this.items, slot);
  }

  slot(item: usize): usize {
    return integer(this.slots, item);
  }

  place(slot: usize, point: usize, weight: f64): void {
    const coordinates = this.address(slot, COORDINATES);
    let norm = 0.0;
    for (let j: usize = 0; j < this.columns; j++) {
      store<f32>(coordinates + j * BLOCK, <f32>double(point, j));
      norm += double(point, j) * double(point, j);
    }
    // Shortened by more than all rounding and underflow can add, so that |x|² + |y|² − 2 x·y is a lower bound.
    store<f32>(this.address(slot, NORM), <f32>(norm * (1 - <f64>(this.columns + 8) * <f64>f32.EPSILON) - 1e-30));
    store<f32>(this.address(slot, WEIGHT), <f32>weight);
  }

  /** The point is near nothing from now on. */
  hide(slot: usize): void {
    store<f32>(this.address(slot, NORM), Infinity);
  }

  isHidden(slot: usize): bool {
    return load<f32>(this.address(slot, NORM)) == Infinity;
  }

  setLimit(slot: usize, limit: f64): void {
    store<f32>(this.address(slot, LIMIT), <f32>limit);
  }

  /** Sets the limits of an even slot and the next. */
  setLimits(slot: usize, limits: v128): void {
    v128.store64_lane(this.address(slot, LIMIT), f32x4.demote_f64x2_zero(limits), 0);
  }

  swap(a: usize, b: usize): void {
    swapLanes<f32>(this.address(a, 0), this.address(b, 0), COORDINATES + this.columns);
    swapLanes<i32>(this.items + a * 4, this.items + b * 4, 1);
    setInteger(this.slots, this.item(a), <i32>a);
    setInteger(this.slots, this.item(b), <i32>b);
  }

  /** Chooses the point that scans compare with. Each other point's own limit applies, until `limitAll`. */
  aim(slot: usize): void {
    const from = this.address(slot, 0);
    for (let j: usize = 0; j < COORDINATES + this.columns; j++) {
      store<f32>(this.query + j * 4, load<f32>(from + j * BLOCK) * (j < COORDINATES ? 1 : -2));
    }
    this.ownLimits = true;
  }

  limitAll(limit: f64): void {
    for (let at: usize = 0; at < BLOCK; at += 16) v128.store(this.commonLimit + at, f32x4.splat(<f32>limit));
    this.ownLimits = false;
  }

  /** The first slot of the next block with near points among the slots `from` up to `to`; `to` if there is none. */
  scan(from: usize, to: usize): usize {
    const query = this.query;
    const stride = this.stride;
    const norm = v128.load32_splat(query + NORM * 4);
    const weight = v128.load32_splat(query + WEIGHT * 4);
    let block = this.address(from & ~15, 0);
    for (let first = from & ~15; first < to; first += 16) {
      const weights = block + WEIGHT * BLOCK;
      const limits = this.ownLimits ? block + LIMIT * BLOCK : this.commonLimit;
      let a = f32x4.add(norm, v128.load(block));
      let b = f32x4.add(norm, v128.load(block, 16));
      let c = f32x4.add(norm, v128.load(block, 32));
      let d = f32x4.add(norm, v128.load(block, 48));
      const end = block + stride;
      let coordinate = query + COORDINATES * 4;
      block += COORDINATES * BLOCK;
      do {
        const value = v128.load32_splat(coordinate);
        a = f32x4.add(a, f32x4.mul(value, v128.load(block)));
        b = f32x4.add(b, f32x4.mul(value, v128.load(block, 16)));
        c = f32x4.add(c, f32x4.mul(value, v128.load(block, 32)));
        d = f32x4.add(d, f32x4.mul(value, v128.load(block, 48)));
        coordinate += 4;
        block += BLOCK;
      } while (block < end);
      a = isNear(a, weight, v128.load(weights), v128.load(limits));
      b = isNear(b, weight, v128.load(weights, 16), v128.load(limits, 16));
      c = isNear(c, weight, v128.load(weights, 32), v128.load(limits, 32));
      d = isNear(d, weight, v128.load(weights, 48), v128.load(limits, 48));
      const hits = i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(a, b), i16x8.narrow_i32x4_s(c, d)));
      if (hits == 0) continue;
      this.hits = hits & lanesWithin(first, from, to);
      if (this.hits != 0) return first;
    }
    return to;
  }

  private address(slot: usize, variable: usize): usize {
    return this.blocks + (slot >> 4) * this.stride + variable * BLOCK + (slot & 15) * 4;
  }
}

function isNear(squares: v128, weight: v128, weights: v128, limits: v128): v128 {
  return f32x4.lt(squares, f32x4.mul(limits, f32x4.add(weight, weights)));
}

/** One bit for each slot of the block at `first` that lies from `from` up to `to`. */
export function lanesWithin(first: usize, from: usize, to: usize): u32 {
  return ((1 << u32(min(to - first, 16))) - 1) & (0xffff << u32(max(from, first) - first));
}

/** Exchanges two points of blocks. */
export function swapLanes<T>(a: usize, b: usize, variables: usize): void {
  for (let at: usize = 0; at < variables * BLOCK; at += BLOCK) {
    const value = load<T>(a + at);
    store<T>(a + at, load<T>(b + at));
    store<T>(b + at, value);
  }
}
