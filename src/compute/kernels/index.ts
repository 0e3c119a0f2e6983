export { distanceSums, distancesTo, newDistanceWork } from "./block-distances";
export { everyId } from "./blocks";
export { logarithm } from "./elementary";
export { adoptLabels, assignAll, centreUses, clusterErrors, hartiganSweep, lloydStep } from "./kmeans/moves";
export { drawRow, farthestRow, placeSeed } from "./kmeans/seeding";
export { centresOf, labelsOf, MOST_CANDIDATES, newSearch, setPrecision } from "./kmeans/state";
export { sortRows } from "./sort-rows";
export { allocate, reset } from "./memory";
