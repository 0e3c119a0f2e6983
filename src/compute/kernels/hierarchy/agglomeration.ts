import { integer, setDouble, setInteger } from "../arrays";
import { Linkage } from "./linkage";
import { Minima } from "./minima";

/**
 * Merges the closest pair again and again. A cluster goes by its lowest item, and remembers its nearest neighbour among
 * the higher ones, so that the lowest-numbered of equal pairs comes first. When that neighbour changes, the old distance
 * remains as a lower bound and the search waits until it matters (Müllner, 2011).
 */
export abstract class Agglomeration {
  /** For each step: the two clusters, the lower first, and the distance between them. */
  readonly lows: usize;
  readonly highs: usize;
  readonly heights: usize;

  protected steps: i32 = 0;
  protected readonly gaps: Minima;
  private readonly neighbours: usize;
  /** The step at which each cluster found its neighbour, and that at which it last merged. */
  private readonly found: usize;
  private readonly merged: usize;

  constructor(
    protected readonly count: usize,
    protected readonly linkage: Linkage,
  ) {
    this.lows = heap.alloc(count * 4);
    this.highs = heap.alloc(count * 4);
    this.heights = heap.alloc(count * 8);
    this.gaps = new Minima(count);
    this.neighbours = heap.alloc(count * 4);
    this.found = heap.alloc(count * 4);
    this.merged = heap.alloc(count * 4);
    memory.fill(this.merged, 0, count * 4);
  }

  /** Finds the first neighbour of an item. It is called for each in ascending order. */
  introduce(item: usize): void {
    this.findNeighbour(item);
  }

  protected abstract findNeighbour(cluster: usize): void;

  /** Makes `a` the union, and the neighbour of each lower cluster to which it is strictly closer. */
  protected abstract join(a: usize, b: usize): void;

  protected setNeighbour(cluster: usize, neighbour: usize, gap: f64): void {
    setInteger(this.neighbours, cluster, <i32>neighbour);
    setInteger(this.found, cluster, this.steps);
    this.gaps.set(cluster, gap);
  }

  mergeClosest(): void {
    let a = this.gaps.first();
    for (; this.isStale(a); a = this.gaps.first()) this.findNeighbour(a);
    const b = <usize>integer(this.neighbours, a);
    const height = this.gaps.get(a);
    setInteger(this.lows, this.steps, <i32>a);
    setInteger(this.highs, this.steps, <i32>b);
    setDouble(this.heights, this.steps++, height);
    setInteger(this.merged, a, this.steps);
    setInteger(this.merged, b, this.steps);

    this.join(a, b);
    this.gaps.set(b, Infinity);
    this.findNeighbour(a);
  }

  /** Searches at once for every cluster whose neighbour was in the last merge. */
  refresh(): void {
    const low = i32x4.splat(integer(this.lows, this.steps - 1));
    const high = i32x4.splat(integer(this.highs, this.steps - 1));
    for (let first: usize = 0, end = <usize>i32x4.extract_lane(high, 0); first < end; first += 4) {
      const four = v128.load(this.neighbours + first * 4);
      if (!v128.any_true(v128.or(i32x4.eq(four, low), i32x4.eq(four, high)))) continue;
      for (let cluster = first; cluster < min(first + 4, end); cluster++) {
        if (this.isStale(cluster) && this.gaps.get(cluster) < Infinity) this.findNeighbour(cluster);
      }
    }
  }

  private isStale(cluster: usize): bool {
    return integer(this.merged, integer(this.neighbours, cluster)) > integer(this.found, cluster);
  }
}

export function introduce(clusters: Agglomeration, item: usize): void {
  clusters.introduce(item);
}

export function mergeClosest(clusters: Agglomeration, eager: bool): void {
  clusters.mergeClosest();
  if (eager) clusters.refresh();
}

export function lowsOf(clusters: Agglomeration): usize {
  return clusters.lows;
}

export function highsOf(clusters: Agglomeration): usize {
  return clusters.highs;
}

export function heightsOf(clusters: Agglomeration): usize {
  return clusters.heights;
}
