import { double, integer, setDouble, setInteger } from "../arrays";
import { everyId } from "../blocks";
import { centredRows, Space } from "../distance/space";
import { squaredDistance } from "../vectors";
import { Agglomeration } from "./agglomeration";
import { joinDistances } from "./lance-williams";
import { Linkage, TIE } from "./linkage";
import { Screen } from "./screen";

/** A distance is rebuilt from the items if that takes at most this many pairs. It bounds the recursion too. */
const MOST_REPLAYED = 256.0;
/** Room for two vectors. */
const PAIR = memory.data(32, 16);

/**
 * Ward's, centroid and median linkage from the clusters' centres, in linear memory. Ties arise between small clusters,
 * and rounding settles them, so the distances between those are worked out exactly as the matrix would have had them.
 */
class ByCentres extends Agglomeration {
  private readonly centres: usize;
  /** The clusters in ascending order, with gaps where some have been absorbed. */
  private readonly screen: Screen;
  private slots: usize;
  private readonly candidates: usize;

  // A node is an item, or `count` + a step.
  private readonly nodes: usize;
  private readonly children: usize;
  private readonly nodeSizes: usize;

  constructor(
    private readonly space: Space,
    linkage: Linkage,
  ) {
    super(space.count, linkage);
    const centres = centredRows(space);
    this.centres = centres;
    this.slots = space.count;
    this.candidates = heap.alloc(space.count * 4);
    this.nodes = everyId(<i32>space.count);
    this.children = heap.alloc(space.count * 8);
    this.nodeSizes = heap.alloc(space.count * 16);
    this.screen = new Screen(centres, space.count, space.columns);
    for (let item: usize = 0; item < space.count; item++) setDouble(this.nodeSizes, item, 1);
  }

  protected findNeighbour(cluster: usize): void {
    let nearest = cluster;
    let gap: f64 = Infinity;
    for (let i: usize = 0, count = this.shortlist(cluster); i < count; i++) {
      const other = <usize>integer(this.candidates, i);
      const distance = this.settle(cluster, other, this.estimate(cluster, other));
      if (distance >= gap) continue;
      nearest = other;
      gap = distance;
    }
    this.setNeighbour(cluster, nearest, gap);
  }

  /** Lists in `candidates` the higher clusters that are nearest, give or take rounding, and counts them. */
  private shortlist(cluster: usize): usize {
    const screen = this.screen;
    const end = this.slots;
    const slot = screen.slot(cluster);
    let count: usize = 0;
    let gap: f64 = Infinity;
    screen.aim(slot);
    screen.limitAll(gap);
    for (let first = screen.scan(slot + 1, end); first < end; first = screen.scan(first + 16, end)) {
      for (let hits = screen.hits; hits != 0; hits &= hits - 1) {
        const other = screen.item(first + ctz(hits));
        const distance = this.estimate(cluster, other);
        if (distance > gap * TIE) continue;
        if (distance * TIE < gap) count = 0;
        setInteger(this.candidates, count++, <i32>other);
        if (distance == 0) return count;
        gap = min(gap, distance);
      }
      screen.limitAll(gap);
    }
    return count;
  }

  protected setNeighbour(cluster: usize, neighbour: usize, gap: f64): void {
    super.setNeighbour(cluster, neighbour, gap);
    this.screen.setLimit(this.screen.slot(cluster), gap);
  }

  protected join(a: usize, b: usize): void {
    const size = this.size(a) + this.size(b);
    const share = this.linkage == Linkage.Median ? 0.5 : this.size(b) / size;
    const centre = this.centre(a);
    const other = this.centre(b);
    for (let j: usize = 0; j < this.space.columns; j++) {
      setDouble(centre, j, double(centre, j) + share * (double(other, j) - double(centre, j)));
    }
    const step = <usize>this.steps - 1;
    setInteger(this.children, 2 * step, integer(this.nodes, a));
    setInteger(this.children, 2 * step + 1, integer(this.nodes, b));
    setInteger(this.nodes, a, <i32>(this.count + step));
    setDouble(this.nodeSizes, this.count + step, size);

    this.screen.place(this.screen.slot(a), centre, this.weight(a));
    this.screen.hide(this.screen.slot(b));
    if ((this.count - step) * 8 < this.slots * 7) this.closeGaps();
    this.offerToLower(a);
  }

  private offerToLower(cluster: usize): void {
    const screen = this.screen;
    const end = screen.slot(cluster);
    screen.aim(end);
    for (let first = screen.scan(0, end); first < end; first = screen.scan(first + 16, end)) {
      for (let hits = screen.hits; hits != 0; hits &= hits - 1) {
        const other = screen.item(first + ctz(hits));
        const estimate = this.estimate(cluster, other);
        if (estimate > this.gaps.get(other) * TIE) continue;
        const distance = this.settle(cluster, other, estimate);
        if (distance < this.gaps.get(other)) this.setNeighbour(other, cluster, distance);
      }
    }
  }

  private closeGaps(): void {
    let kept: usize = 0;
    for (let slot: usize = 0; slot < this.slots; slot++) {
      if (!this.screen.isHidden(slot)) this.screen.swap(kept++, slot);
    }
    this.slots = kept;
  }

  private estimate(a: usize, b: usize): f64 {
    return squaredDistance(this.centre(a), this.centre(b), this.space.columns) / (this.weight(a) + this.weight(b));
  }

  private settle(a: usize, b: usize, estimate: f64): f64 {
    if (estimate == 0 || this.size(a) * this.size(b) > MOST_REPLAYED) return estimate;
    return this.replay(integer(this.nodes, a), integer(this.nodes, b));
  }

  /** The distance between two nodes, by the updates that led to the later one. */
  private replay(x: usize, y: usize): f64 {
    const later = max(x, y);
    const earlier = min(x, y);
    if (later < this.count) {
      const distance = sqrt(squaredGap(this.space.row(x), this.space.row(y), this.space.columns));
      return distance * distance;
    }
    const step = later - this.count;
    const a = <usize>integer(this.children, 2 * step);
    const b = <usize>integer(this.children, 2 * step + 1);
    const toA = this.replay(a, earlier);
    const toB = this.replay(b, earlier);
    const sizes = this.nodeSizes;
    store<f64>(PAIR, toA);
    store<f64>(PAIR, toB, 16);
    joinDistances(
      this.linkage,
      PAIR,
      PAIR + 16,
      sizes + earlier * 8,
      1,
      double(this.heights, step),
      double(sizes, a),
      double(sizes, b),
    );
    return load<f64>(PAIR);
  }

  private centre(cluster: usize): usize {
    return this.centres + cluster * this.space.columns * 8;
  }

  private size(cluster: usize): f64 {
    return double(this.nodeSizes, integer(this.nodes, cluster));
  }

  /** A distance is the squared gap between two centres over the sum of their weights. */
  private weight(cluster: usize): f64 {
    return this.linkage == Linkage.Ward ? 0.5 / this.size(cluster) : 0.5;
  }
}

/** Unlike `squaredDistance` it adds its terms one by one, as R does. */
function squaredGap(a: usize, b: usize, columns: usize): f64 {
  let total = 0.0;
  for (let j: usize = 0; j < columns; j++) {
    const gap = double(a, j) - double(b, j);
    total += gap * gap;
  }
  return total;
}

export function byCentres(space: Space, linkage: Linkage): Agglomeration {
  return new ByCentres(space, linkage);
}
