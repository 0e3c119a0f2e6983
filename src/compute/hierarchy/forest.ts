import type { Merges } from "./tree";

/** The positions from `from` up to `to`. */
export interface Span {
  from: number;
  to: number;
}

/** A cluster, as a stretch of the spanning tree's order. Its name is its lowest item. */
export interface Run extends Span {
  readonly name: number;
}

/** The clusters of single linkage so far, and their history. A node is an item, or the number of items + a step. */
export class Forest {
  readonly merges: Merges;
  private readonly count: number;
  private steps = 0;
  /** The steps that merged duplicates, which come first. */
  private zeroSteps = 0;
  /** Up to date at the first and last position of each run. */
  private readonly runs: Run[];
  private readonly nodes: Int32Array;
  private readonly parents: Float64Array;

  constructor(order: Int32Array) {
    const steps = order.length - 1;
    this.count = order.length;
    this.merges = { lows: new Int32Array(steps), highs: new Int32Array(steps), heights: new Float64Array(steps) };
    this.runs = Array.from(order, (name, from) => ({ name, from, to: from + 1 }));
    this.nodes = order.map((_, item) => item);
    this.parents = new Float64Array(2 * order.length).fill(Infinity);
  }

  runAt(end: number): Run {
    return this.runs[end];
  }

  merge(low: Run, high: Run, height: number): void {
    const { nodes, parents, merges, steps } = this;
    merges.lows[steps] = low.name;
    merges.highs[steps] = high.name;
    merges.heights[steps] = height;
    parents[nodes[low.name]] = parents[nodes[high.name]] = this.count + steps;
    nodes[low.name] = this.count + steps;
    this.steps++;
    if (height === 0) this.zeroSteps++;
  }

  /** Stretches the first of these adjoining runs over the others, once it has absorbed them. */
  settle(runs: readonly Run[]): void {
    const [whole] = runs;
    for (const { from, to } of runs) {
      whole.from = Math.min(whole.from, from);
      whole.to = Math.max(whole.to, to);
    }
    this.runs[whole.from] = this.runs[whole.to - 1] = whole;
  }

  /**
   * Which of the equally near `items` is in the cluster that R takes for the neighbour of `run`. R picks the lowest cluster
   * when the run forms, and again only when its pick merges, so it can miss one that has since become lower.
   */
  rememberedNeighbour(run: Run, items: readonly number[]): number {
    const { count, parents } = this;
    const nameOf = (node: number): number => (node < count ? node : this.merges.lows[node - count]);
    const nodes = [...items];
    let time = Math.max(this.nodes[run.name], count + this.zeroSteps - 1);
    let pick = 0;
    for (; time < Infinity; time = parents[nodes[pick]]) {
      pick = 0;
      for (let i = 0; i < nodes.length; i++) {
        while (parents[nodes[i]] <= time) nodes[i] = parents[nodes[i]];
        if (nameOf(nodes[i]) < nameOf(nodes[pick])) pick = i;
      }
    }
    return items[pick];
  }
}
