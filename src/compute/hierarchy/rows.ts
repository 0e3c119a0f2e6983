import type { Points } from "../distance/points";
import { paddedLength, type Space, spaceOf } from "../distance/space";
import { Linkage } from "../kernels/hierarchy/linkage";
import type { Arena, Kernels } from "../wasm";

/**
 * Distances under complete, average, McQuitty's or ward.D linkage, as a whole row for each cluster that has been asked about.
 * A row learns of other clusters' merges only when it is next used. So there is never a walk down a column, whose cache
 * misses are most of the cost of a matrix.
 */
export class Rows {
  private readonly count: number;
  private readonly width: number;
  private readonly space: Space;
  /** The merges so far, as `catchUp` reads them. */
  private readonly clusters: number;
  private readonly figures: number;
  private steps = 0;

  private readonly sizes: Int32Array;
  /** The sizes again, for the kernels. */
  private readonly laneSizes: number;
  /** Each cluster's row, or 0, and the merges that it knows of. */
  private readonly addresses: Uint32Array;
  private readonly known: Int32Array;
  private readonly spare: number[] = [];

  constructor(
    private readonly kernels: Kernels,
    private readonly arena: Arena,
    points: Points,
    private readonly linkage: Linkage,
  ) {
    const count = (this.count = points.matrix.rows);
    this.width = paddedLength(count);
    this.space = spaceOf(kernels, arena, points);
    this.clusters = arena.integers(2 * count);
    this.figures = arena.doubles(3 * count);
    this.laneSizes = arena.put(new Float64Array(this.width).fill(1));
    this.sizes = new Int32Array(count).fill(1);
    this.addresses = new Uint32Array(count);
    this.known = new Int32Array(count);
  }

  exists(cluster: number): boolean {
    return this.sizes[cluster] > 0;
  }

  /** The lowest of the nearest clusters. */
  nearest(cluster: number): number {
    return this.kernels.firstLeast(this.rowOf(cluster), this.width);
  }

  /** Makes `a` the union, and gives the distance between the two. */
  merge(a: number, b: number): number {
    const { arena, sizes } = this;
    const [rowA, rowB] = [this.rowOf(a), this.rowOf(b)];
    const height = arena.doublesAt(rowA + 8 * b, 1)[0];
    const [weightA, weightB] = this.linkage === Linkage.McQuitty ? [1, 1] : [sizes[a], sizes[b]];
    this.kernels.joinDistances(this.linkage, rowA, rowB, this.laneSizes, this.width, height, weightA, weightB);
    arena.integersAt(this.clusters + 8 * this.steps, 2).set([a, b]);
    arena.doublesAt(this.figures + 24 * this.steps, 3).set([weightA, weightB, height]);
    this.steps++;
    sizes[a] += sizes[b];
    arena.doublesAt(this.laneSizes + 8 * a, 1)[0] = sizes[a];
    sizes[b] = 0;
    this.release(b);
    return height;
  }

  /** Frees a row unless it is a union's, which cannot be measured anew. At most half the items are unions. */
  release(cluster: number): void {
    if (this.sizes[cluster] > 1 || this.addresses[cluster] === 0) return;
    this.spare.push(this.addresses[cluster]);
    this.addresses[cluster] = this.known[cluster] = 0;
  }

  private rowOf(cluster: number): number {
    const row = (this.addresses[cluster] ||= this.measure(cluster));
    this.kernels.catchUp(
      this.linkage,
      row,
      this.sizes[cluster],
      this.clusters,
      this.figures,
      this.known[cluster],
      this.steps,
    );
    this.known[cluster] = this.steps;
    return row;
  }

  private measure(item: number): number {
    const row = this.spare.pop() ?? this.arena.doubles(this.width);
    this.kernels.distanceRows(this.space, item, 1, 0, row);
    this.kernels.fillInfinite(row, item, item + 1);
    this.kernels.fillInfinite(row, this.count, this.width);
    return row;
  }
}
