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

/** Up to this many items a matrix is cheap, and R's steps are followed to the last bit. */
const FEW_ITEMS = 1000;
/** A chain takes its averages in another order than R, so that rounding can settle a tie differently. */
const FEW_TO_AVERAGE = 2500;
/** A chain measures each pair twice, which with more variables than this costs more than it saves. */
const FEW_VARIABLES = 50;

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
  const { rows, columns } = points.matrix;
  const { metric } = points;
  if (linkage === Linkage.Single) {
    return metric === Metric.Given ? agglomerate(points, linkage, "byMatrix") : singleLinkage(points);
  }
  if (rows <= FEW_ITEMS) return agglomerate(points, linkage, "byMatrix");
  if (!needsMatrix(linkage, metric === Metric.Euclidean)) return agglomerate(points, linkage, "byCentres");
  // The linkages from Ward on work on squares, which a chain does not keep.
  const chains = linkage === Linkage.Complete || (linkage < Linkage.Ward && rows > FEW_TO_AVERAGE);
  return chains && (columns <= FEW_VARIABLES || metric === Metric.Given)
    ? chainLinkage(points, linkage)
    : agglomerate(points, linkage, "byMatrix");
}

export function agglomerate(points: Points, linkage: Linkage, store: "byMatrix" | "byCentres"): Merges {
  const count = points.matrix.rows;
  return withKernels((kernels, arena) => {
    const clusters = kernels[store](spaceOf(kernels, arena, points), linkage);
    for (let item = 0; item < count; item++) kernels.introduce(clusters, item);
    for (let step = 1; step < count; step++) kernels.mergeClosest(clusters, count <= FEW_ITEMS);
    return {
      lows: arena.integersAt(kernels.lowsOf(clusters), count - 1).slice(),
      highs: arena.integersAt(kernels.highsOf(clusters), count - 1).slice(),
      heights: arena.doublesAt(kernels.heightsOf(clusters), count - 1).slice(),
    };
  });
}
