import { addDouble, double, integer, setDouble, setInteger } from "../arrays";
import { everyId } from "../blocks";
import { measureBlocks, padded, Space } from "../distance/space";
import { joinDistances, squareFor } from "./lance-williams";
import { Linkage, TIE } from "./linkage";
import { fillInfinite, firstWithin } from "./minima";
import { swapLanes } from "./screen";

/**
 * The distances that a nearest-neighbour chain needs. Only an open cluster, one that has been asked about, has a row of
 * them, so each pair of items is measured once and about a tenth of the matrix exists at a time. A cluster goes by its
 * lowest item. Rows are indexed by position: first the items that are still closed, then the open clusters.
 */
export class Rows {
  /** Whether some search found a second cluster as near as the nearest, but for rounding. */
  tied: bool = false;

  private closed: usize;
  private count: usize;
  /** By position: the cluster, its size and the address of its row. */
  private readonly clusters: usize;
  private readonly sizes: usize;
  private readonly rows: usize;
  /** By cluster. */
  private readonly positions: usize;
  /** A row that is free again. It holds the address of the next. */
  private spare: usize = 0;

  constructor(
    private readonly space: Space,
    private readonly linkage: Linkage,
  ) {
    this.closed = this.count = space.count;
    this.clusters = everyId(<i32>space.count);
    this.positions = everyId(<i32>space.count);
    this.sizes = heap.alloc(padded(space.count) * 8);
    this.rows = heap.alloc(space.count * 4);
    for (let at: usize = 0; at < padded(space.count); at++) setDouble(this.sizes, at, 1);
  }

  exists(cluster: usize): bool {
    return this.position(cluster) < this.count;
  }

  /** The lowest of the nearest clusters. */
  nearest(cluster: usize): usize {
    const row = this.open(cluster);
    const end = padded(this.count);
    fillInfinite(row, this.count, end);
    let nearest = 0;
    let least = f64.MAX_VALUE / 2;
    let second: f64 = Infinity;
    for (let at = firstWithin(row, 0, end, least); at < end; at = firstWithin(row, at + 1, end, least * TIE)) {
      const distance = double(row, at);
      second = min(second, max(least, distance));
      if (distance > least || (distance == least && integer(this.clusters, at) > nearest)) continue;
      nearest = integer(this.clusters, at);
      least = distance;
    }
    if (second <= least * TIE) this.tied = true;
    return nearest;
  }

  /** Makes `low` the union, and gives the distance between the two. */
  merge(low: usize, high: usize): f64 {
    const union = this.open(low);
    const other = this.open(high);
    const a = this.position(low);
    const b = this.position(high);
    const sizes = this.sizes;
    const height = double(union, b);
    joinDistances(this.linkage, union, other, sizes, this.count, height, double(sizes, a), double(sizes, b));
    addDouble(sizes, a, double(sizes, b));
    const rows = this.rows;
    const last = --this.count;
    for (let at = this.closed; at <= last; at++) {
      const row = <usize>integer(rows, at);
      setDouble(row, a, double(union, at));
      setDouble(row, b, double(row, last));
    }
    this.swap(b, last);
    this.free(other);
    return height;
  }

  /** Takes an item's row back. A union keeps its own, which cannot be measured anew; at most half the items are unions. */
  close(cluster: usize): void {
    const from = this.position(cluster);
    if (from < this.closed || from >= this.count || double(this.sizes, from) > 1) return;
    this.swapColumns(from, this.closed, this.row(from));
    this.swap(from, this.closed);
    this.space.place(this.closed, cluster);
    this.free(this.row(this.closed++));
  }

  private open(cluster: usize): usize {
    const from = this.position(cluster);
    if (from >= this.closed) return this.row(from);
    const own = this.closed - 1;
    const row = this.newRow();
    this.swap(from, own);
    this.space.place(from, integer(this.clusters, from));
    setInteger(this.rows, own, <i32>row);
    measureBlocks(this.space, this.space.row(cluster), 0, padded(own), row);
    squareFor(this.linkage, row, own);
    setDouble(row, own, Infinity);
    this.swapColumns(from, own, row);
    this.closed--;
    return row;
  }

  /** In every open row. What was in column `a` is also copied to `out`. */
  private swapColumns(a: usize, b: usize, out: usize): void {
    const rows = this.rows;
    for (let at = this.closed, end = this.count; at < end; at++) {
      const row = <usize>integer(rows, at);
      const distance = double(row, a);
      setDouble(row, a, double(row, b));
      setDouble(row, b, distance);
      setDouble(out, at, distance);
    }
  }

  private swap(a: usize, b: usize): void {
    swapLanes<f64>(this.sizes + a * 8, this.sizes + b * 8, 1);
    swapLanes<i32>(this.rows + a * 4, this.rows + b * 4, 1);
    swapLanes<i32>(this.clusters + a * 4, this.clusters + b * 4, 1);
    setInteger(this.positions, integer(this.clusters, a), <i32>a);
    setInteger(this.positions, integer(this.clusters, b), <i32>b);
  }

  private newRow(): usize {
    const row = this.spare;
    // An odd number of cache lines, so that a walk down a column is spread over the whole cache.
    if (row == 0) return heap.alloc((padded(this.count) | 8) * 8);
    this.spare = load<usize>(row);
    return row;
  }

  private free(row: usize): void {
    store<usize>(row, this.spare);
    this.spare = row;
  }

  private row(position: usize): usize {
    return integer(this.rows, position);
  }

  private position(cluster: usize): usize {
    return integer(this.positions, cluster);
  }
}

export function newRows(space: Space, linkage: Linkage): Rows {
  return new Rows(space, linkage);
}

export function clusterExists(rows: Rows, cluster: usize): bool {
  return rows.exists(cluster);
}

export function nearestCluster(rows: Rows, cluster: usize): usize {
  return rows.nearest(cluster);
}

export function mergeClusters(rows: Rows, low: usize, high: usize): f64 {
  return rows.merge(low, high);
}

export function closeItem(rows: Rows, item: usize): void {
  rows.close(item);
}

export function metTie(rows: Rows): bool {
  return rows.tied;
}
