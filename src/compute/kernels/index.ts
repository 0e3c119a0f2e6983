export { addGaps, centreColumns, keepColumns, linesToColumns } from "./algebra/columns";
export { multiplyLines } from "./algebra/multiply";
export { reduceRow, reflectBack } from "./algebra/reflections";
export { solveTridiagonal } from "./algebra/tridiagonal";
export { turnPair, varimaxAngle } from "./algebra/varimax";
export { distanceRows, measureBlocks, newSpace } from "./distance/space";
export { logarithm } from "./elementary";
export { heightsOf, highsOf, introduce, lowsOf, mergeClosest } from "./hierarchy/agglomeration";
export { byCentres } from "./hierarchy/by-centres";
export { byMatrix } from "./hierarchy/by-matrix";
export { addProducts } from "./hierarchy/cophenetic";
export { catchUp, joinDistances } from "./hierarchy/lance-williams";
export { fillInfinite, firstLeast } from "./hierarchy/minima";
export { growTree, itemsOf, itemsWithin, newSpanning, slotsOf, swapSlots } from "./hierarchy/spanning";
export {
  adoptLabels,
  assignAll,
  centreOnMeans,
  centreUses,
  clusterErrors,
  hartiganSweep,
  lloydStep,
} from "./kmeans/moves";
export { drawRow, farthestRow, placeSeed } from "./kmeans/seeding";
export { centresOf, labelsOf, MOST_CANDIDATES, newSearch, setPrecision } from "./kmeans/state";
export { greatest, tallyPoint } from "./medoids";
export { allocate, reset } from "./memory";
export { distanceSums, newDistanceWork } from "./silhouette";
export { sortRows } from "./sort-rows";
export { addMultiple, dot, scaleBy } from "./vectors";
