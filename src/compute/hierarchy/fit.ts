import type { Points } from "../distance/points";
import { spaceOf } from "../distance/space";
import { Metric } from "../kernels/distance/metric";
import { Linkage } from "../kernels/hierarchy/linkage";
import { withKernels } from "../wasm";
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
const FEW_ITEMS = 500;

/** Whether a large tree takes a matrix of all distances. */
export function needsMatrix(linkage: Linkage, euclidean: boolean): boolean {
  return linkage !== Linkage.Single && !(linkage >= Linkage.Ward && euclidean);
}

/** The tree that R's `hclust` grows. Time is quadratic in the points. */
export function fitTree(points: Points, linkage: Linkage): Tree {
  const spanning = linkage === Linkage.Single && points.metric !== Metric.Given;
  const merges = spanning ? singleLinkage(points) : agglomerate(points, linkage, points.matrix.rows <= FEW_ITEMS);
  const heights = merges.heights.map((height) => (linkage >= Linkage.Ward ? Math.sqrt(height) : height) * points.unit);
  return treeOf({ ...merges, heights });
}

function agglomerate(points: Points, linkage: Linkage, few: boolean): Merges {
  const count = points.matrix.rows;
  return withKernels((kernels, arena) => {
    const byCentres = !few && linkage >= Linkage.Ward && points.metric === Metric.Euclidean;
    const start = byCentres ? kernels.byCentres : kernels.byMatrix;
    const clusters = start(spaceOf(kernels, arena, points), linkage);
    for (let item = 0; item < count; item++) kernels.introduce(clusters, item);
    for (let step = 1; step < count; step++) kernels.mergeClosest(clusters, few);
    return {
      lows: arena.integersAt(kernels.lowsOf(clusters), count - 1).slice(),
      highs: arena.integersAt(kernels.highsOf(clusters), count - 1).slice(),
      heights: arena.doublesAt(kernels.heightsOf(clusters), count - 1).slice(),
    };
  });
}
