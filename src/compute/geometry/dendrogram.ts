import type { Tree } from "../hierarchy/tree";
import { shortened } from "./labels";
import type { Point } from "./point";

/** With more items their labels would collide, and only the top branches are drawn. */
export const MOST_LEAVES = 60;
export const TOP_BRANCHES = 30;

export interface Dendrogram {
  readonly trunk: Point[];
  readonly cut: Point[];
  readonly leaves: Point[];
  /** Each group's number, just above where it crosses the cut. */
  readonly groups: Point[];
  readonly clusters: { branch: Point[] }[];
}

/**
 * A tree on a width of 0 to 1. The trunk and each group are one unbroken path that retraces its branches, since a
 * formula cannot leave a gap in a line. `codes` has each item's group, of k.
 */
export function dendrogram(tree: Tree, k: number, codes: Int32Array, labels: readonly (string | number)[]): Dendrogram {
  const { left, right, heights, sizes } = tree;
  const items = labels.length;
  const width = items <= MOST_LEAVES ? items : TOP_BRANCHES;
  const top = heights.reduce((a, b) => Math.max(a, b), 0) || 1;
  const cut = ((heights[items - k - 1] ?? 0) + (heights[items - k] ?? 1.1 * top)) / 2;
  const leaves: Point[] = [];
  const groups: Point[] = [];
  const clusters: { branch: Point[] }[] = [];

  /** A path that starts and ends at the node, and joins the paths of its two children. */
  function fork(step: number, pathOf: (node: number) => Point[]): Point[] {
    const height = heights[step - 1];
    const [a, b] = [pathOf(left[step - 1]), pathOf(right[step - 1])];
    const [overA, overB, node] = [a[0][0], b[0][0], (a[0][0] + b[0][0]) / 2].map((x): Point => [x, height]);
    return [node, overA, ...a, overA, overB, ...b, overB, node];
  }

  function branch(node: number): Point[] {
    if (node > items - width) return fork(node, branch);
    const x = (leaves.length + 0.5) / width;
    leaves.push([x, 0, node < 0 ? shortened(labels[-node - 1]) : `n = ${sizes[node - 1]}`]);
    return [[x, 0]];
  }

  function trunk(node: number): Point[] {
    if (node > items - k) return fork(node, trunk);
    let item = node;
    while (item > 0) item = left[item - 1];
    const code = codes[-item - 1];
    const path = branch(node);
    const crossing: Point = [path[0][0], cut];
    groups[code] = [crossing[0], cut + 0.025 * top, code + 1];
    clusters[code] = { branch: [crossing, ...path] };
    return [crossing];
  }

  return {
    trunk: trunk(items - 1),
    cut: [
      [0, cut],
      [1, cut],
    ],
    leaves,
    groups,
    clusters,
  };
}
