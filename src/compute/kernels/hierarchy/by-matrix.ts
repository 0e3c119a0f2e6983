import { addDouble, double, integer, setDouble, setInteger } from "../arrays";
import { everyId } from "../blocks";
import { distanceRows, padded, Space } from "../distance/space";
import { Agglomeration } from "./agglomeration";
import { joinDistances, squareFor } from "./lance-williams";
import { Linkage } from "./linkage";
import { fillInfinite, firstLeast } from "./minima";

/** Keeps the upper triangle of the distances, each row in whole blocks. A cell that stands for no pair is infinite. */
class ByMatrix extends Agglomeration {
  /** For each row, the address at which its column 0 would be. */
  private readonly origins: usize;

  // The clusters that remain, ascending, and in the same order their sizes and their distances to a merging pair.
  private readonly remaining: usize;
  private readonly sizes: usize;
  private readonly toA: usize;
  private readonly toB: usize;

  constructor(
    private readonly space: Space,
    linkage: Linkage,
  ) {
    super(space.count, linkage);
    const width = padded(space.count);
    this.origins = heap.alloc(width * 4);
    this.remaining = everyId(<i32>width);
    this.sizes = heap.alloc(width * 8);
    this.toA = heap.alloc(width * 8);
    this.toB = heap.alloc(width * 8);
    let start = heap.alloc(width * (width + 8) * 4);
    for (let i: usize = 0; i < space.count; i++) {
      setInteger(this.origins, i, <i32>(start - (i & ~7) * 8));
      setDouble(this.sizes, i, 1);
      start += (width - (i & ~7)) * 8;
    }
  }

  introduce(item: usize): void {
    const from = item & ~7;
    const row = this.row(item);
    const width = padded(this.count);
    if (item == from) distanceRows(this.space, item, min(8, this.count - item), from, row + from * 8);
    squareFor(this.linkage, row + from * 8, width - from);
    fillInfinite(row, from, item + 1);
    fillInfinite(row, this.count, width);
    this.findNeighbour(item);
  }

  protected findNeighbour(cluster: usize): void {
    const from = cluster & ~7;
    const row = this.row(cluster);
    const nearest = from + firstLeast(row + from * 8, padded(this.count) - from);
    this.setNeighbour(cluster, nearest, double(row, nearest));
  }

  protected join(a: usize, b: usize): void {
    const remaining = this.remaining;
    const sizes = this.sizes;
    const toA = this.toA;
    const count = this.count - this.steps + 1;
    const atA = this.takeOut(a, count, toA);
    const atB = this.takeOut(b, count, this.toB);
    joinDistances(this.linkage, toA, this.toB, sizes, count, double(toA, atB), double(sizes, atA), double(sizes, atB));
    setDouble(toA, atB, Infinity);

    for (let i: usize = 0; i < atA; i++) {
      const lower = <usize>integer(remaining, i);
      setDouble(this.row(lower), a, double(toA, i));
      if (double(toA, i) < this.gaps.get(lower)) this.setNeighbour(lower, a, double(toA, i));
    }
    const row = this.row(a);
    for (let i = atA + 1; i < count; i++) setDouble(row, integer(remaining, i), double(toA, i));

    addDouble(sizes, atA, double(sizes, atB));
    memory.copy(sizes + atB * 8, sizes + (atB + 1) * 8, (count - atB - 1) * 8);
    memory.copy(remaining + atB * 4, remaining + (atB + 1) * 4, (count - atB - 1) * 4);
  }

  /**
   * Copies out a cluster's distances, empties its column, and gives its position among those that remain. The loops do
   * nothing else, so that many cache misses overlap.
   */
  private takeOut(cluster: usize, count: usize, out: usize): usize {
    const remaining = this.remaining;
    const origins = this.origins;
    let position: usize = 0;
    for (; <usize>integer(remaining, position) < cluster; position++) {
      const cell = cluster * 8 + integer(origins, integer(remaining, position));
      setDouble(out, position, load<f64>(cell));
      store<f64>(cell, Infinity);
    }
    const row = this.row(cluster);
    for (let i = position; i < count; i++) setDouble(out, i, double(row, integer(remaining, i)));
    return position;
  }

  private row(cluster: usize): usize {
    return integer(this.origins, cluster);
  }
}

export function byMatrix(space: Space, linkage: Linkage): Agglomeration {
  return new ByMatrix(space, linkage);
}
