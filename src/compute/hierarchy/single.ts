import type { Points } from "../distance/points";
import { indices } from "../sequence";
import { withKernels } from "../wasm";
import { Forest, type Run } from "./forest";
import { SpanningTree } from "./spanning-tree";
import { mergeTied } from "./tied-runs";
import type { Merges } from "./tree";

/**
 * Single linkage in linear memory. Prim's algorithm lines the points up so that every cluster is a run of neighbours,
 * and two runs merge at the height of the gap between them.
 */
export function singleLinkage(points: Points): Merges {
  return withKernels((kernels, arena) => {
    const spanning = new SpanningTree(kernels, arena, points);
    const { order, gaps } = spanning;
    const forest = new Forest(order);
    const rising = indices(gaps.length).sort((a, b) => gaps[a] - gaps[b]);
    for (let at = 0; at < rising.length;) {
      const height = gaps[rising[at]];
      const chains: Run[][] = [];
      for (; gaps[rising[at]] === height; at++) {
        const before = forest.runAt(rising[at]);
        if (chains.at(-1)?.at(-1) !== before) chains.push([before]);
        chains.at(-1)!.push(forest.runAt(rising[at] + 1));
      }
      for (const runs of chains) runs.sort(byName);
      for (const runs of chains.sort((a, b) => byName(a[0], b[0]))) {
        if (runs.length === 2 || height === 0) for (const run of runs.slice(1)) forest.merge(runs[0], run, height);
        else mergeTied(runs, height, spanning, forest);
        forest.settle(runs);
      }
    }
    return forest.merges;
  });
}

function byName(a: Run, b: Run): number {
  return a.name - b.name;
}
