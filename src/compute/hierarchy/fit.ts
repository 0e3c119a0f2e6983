import type { Points } from "../distance/points";
import { spaceOf } from "../distance/space";
import { Metric } from "../kernels/distance/metric";
import { Linkage } from "../kernels/hierarchy/linkage";
import { withKernels } from "../wasm";
import { chainLinkage } from "./chain";
import { singleLinkage } from "./single";
import { type Merges, type Tree, treeOf } from "./tree";

export const LINKAGES = {
  complete: Linkage.Complete,
  single: Linkage.Single,
  average: Linkage.Average,
  mcquitty: Linkage.McQuitty,
  ward: Linkage.Ward,
  "ward.D2": Linkage.Ward,
  "ward.D": Linkage.WardD,
  centroid: Linkage.Centroid,
  median: Linkage.Median,
} as const;

export type LinkageName = keyof typeof LINKAGES;

/** Up to this many items a matrix costs next to nothing, and R's steps are followed to the last bit. */
const FEW_ITEMS = 250;
/** Centres, and a chain, add up in another order than R. Up to so many items, a matrix settles ties as R's rounding does. */
const FEW_FOR_CENTRES = 1000;
const FEW_FOR_CHAIN = 2500;
/** A chain goes through all the points for each item, which is slow once they outgrow the processor's cache. */
const CACHED_CELLS = 1e6;

/** Whether memory can grow with the square of the items. */
export function needsMatrix(linkage: Linkage, euclidean: boolean): boolean {
  return linkage !== Linkage.Single && !(linkage >= Linkage.Ward && euclidean);
}

/** The tree that R's `hclust` grows. Time is quadratic in the points. */
export function fitTree(points: Points, linkage: Linkage): Tree {
  const merges = mergesOf(points, linkage);
  const heights = merges.heights.map((height) => (linkage >= Linkage.Ward ? Math.sqrt(height) : height) * points.unit);
  return treeOf({ ...merges, heights });
}

function mergesOf(points: Points, linkage: Linkage): Merges {
  const { matrix, metric } = points;
  const { rows } = matrix;
  if (metric === Metric.Given) return agglomerate(points, linkage, "byMatrix");
  if (linkage === Linkage.Single) return singleLinkage(points);
  if (rows > FEW_FOR_CENTRES && !needsMatrix(linkage, metric === Metric.Euclidean)) {
    return agglomerate(points, linkage, "byCentres");
  }
  // From centroid on, a union can be nearer than both its parts, which breaks a chain. Complete linkage rounds nothing.
  const chains = linkage < Linkage.Centroid && rows > FEW_ITEMS && matrix.values.length <= CACHED_CELLS;
  const stopsAtTie = linkage !== Linkage.Complete && rows <= FEW_FOR_CHAIN;
  return (chains && chainLinkage(points, linkage, stopsAtTie)) || agglomerate(points, linkage, "byMatrix");
}

export function agglomerate(points: Points, linkage: Linkage, store: "byMatrix" | "byCentres"): Merges {
  const count = points.matrix.rows;
  return withKernels((kernels, arena) => {
    const clusters = kernels[store](spaceOf(kernels, arena, points), linkage);
    for (let item = 0; item < count; item++) kernels.introduce(clusters, item);
    for (let step = 1; step < count; step++) kernels.mergeClosest(clusters, count <= FEW_FOR_CENTRES);
    return {
      lows: arena.integersAt(kernels.lowsOf(clusters), count - 1).slice(),
      highs: arena.integersAt(kernels.highsOf(clusters), count - 1).slice(),
      heights: arena.doublesAt(kernels.heightsOf(clusters), count - 1).slice(),
    };
  });
}
