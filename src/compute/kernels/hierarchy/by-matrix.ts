import { double, integer, setDouble, setInteger } from "../arrays";
import { everyId } from "../blocks";
import { distanceRows, padded, Space } from "../distance/space";
import { Agglomeration } from "./agglomeration";
import { joinedDistance } from "./lance-williams";
import { Linkage } from "./linkage";
import { fillInfinite, least, positionOf } from "./minima";

/** Keeps the upper triangle of the distances, each row in whole blocks. A cell that stands for no pair is infinite. */
class ByMatrix extends Agglomeration {
  /** For each row, the address at which its column 0 would be. */
  private readonly origins: usize;
  /** The clusters that remain, ascending. */
  private readonly remaining: usize;

  constructor(
    private readonly space: Space,
    linkage: Linkage,
  ) {
    super(space.count, linkage);
    const width = padded(space.count);
    this.origins = heap.alloc(space.count * 4);
    this.remaining = everyId(<i32>space.count);
    let start = heap.alloc(4 * width * (width + 8));
    for (let i: usize = 0; i < space.count; start += (width - (i++ & ~7)) * 8) {
      setInteger(this.origins, i, <i32>(start - (i & ~7) * 8));
    }
  }

  introduce(item: usize): void {
    const from = item & ~7;
    const row = this.row(item);
    const width = padded(this.count);
    if (item == from) distanceRows(this.space, item, min(8, this.count - item), from, row + from * 8);
    if (this.linkage >= Linkage.Ward) square(row + from * 8, row + width * 8);
    fillInfinite(row, from, item + 1);
    fillInfinite(row, this.count, width);
    this.findNeighbour(item);
  }

  protected findNeighbour(cluster: usize): void {
    const from = cluster & ~7;
    const cells = this.row(cluster) + from * 8;
    const gap = least(cells, padded(this.count) - from);
    this.setNeighbour(cluster, from + positionOf(cells, gap), gap);
  }

  protected join(a: usize, b: usize): void {
    const linkage = this.linkage;
    const height = double(this.row(a), b);
    const sizes = this.sizes;
    const sizeA = double(sizes, a);
    const sizeB = double(sizes, b);
    const remaining = this.remaining;
    const count = this.count - this.steps;
    const rowA = this.row(a);
    const rowB = this.row(b);
    let i: usize = 0;
    for (let k: usize; (k = integer(remaining, i)) < a; i++) {
      const row = this.row(k);
      const gap = joinedDistance(linkage, double(row, a), double(row, b), height, sizeA, sizeB, double(sizes, k));
      setDouble(row, a, gap);
      setDouble(row, b, Infinity);
      if (gap < this.gaps.get(k)) this.setNeighbour(k, a, gap);
    }
    setDouble(rowA, b, Infinity);
    const afterA = ++i;
    while (<usize>integer(remaining, i) < b) i++;
    memory.copy(remaining + i * 4, remaining + (i + 1) * 4, (count - i) * 4);
    for (i = afterA; i < count; i++) {
      const k = <usize>integer(remaining, i);
      const cell = k < b ? this.row(k) + b * 8 : rowB + k * 8;
      const gap = joinedDistance(linkage, double(rowA, k), load<f64>(cell), height, sizeA, sizeB, double(sizes, k));
      setDouble(rowA, k, gap);
      store<f64>(cell, Infinity);
    }
  }

  private row(cluster: usize): usize {
    return integer(this.origins, cluster);
  }
}

function square(from: usize, to: usize): void {
  for (let at = from; at < to; at += 16) v128.store(at, f64x2.mul(v128.load(at), v128.load(at)));
}

export function byMatrix(space: Space, linkage: Linkage): Agglomeration {
  return new ByMatrix(space, linkage);
}
