// Everything that a worker can be asked to do: synchronous functions from plain data to plain data.
export { assignRows } from "../compute/clusters/distances";
export { daviesBouldin } from "../compute/clusters/quality";
export { silhouetteWidths } from "../compute/clusters/silhouette";
export { preparePoints } from "../compute/kmeans/points";
export { polish } from "../compute/kmeans/polish";
export { bootstrapAgreements, logsOf, referenceLogs } from "../compute/kmeans/resampling";
export { runStarts } from "../compute/kmeans/starts";
export { lloydSteps } from "../compute/kmeans/steps";
export { momentsOf } from "../compute/scaling";
export { fitPca } from "../compute/pca/fit";
export { crossValidate, growTree } from "../compute/tree/grow";
