import { bestK, elbow } from "./choosing-k";
import { names, profile } from "./cluster-profiles";
import * as clusters from "./clusters";
import type { WorksheetFunction } from "./define";
import { pcaFunctions } from "./pca";
import * as kmeans from "./kmeans";

/** Every worksheet function, by family. Metadata, registration, the reference and the pane's help derive from it. */
export const families: Readonly<Record<string, readonly WorksheetFunction[]>> = {
  "K-means": [kmeans.kmeans, kmeans.withinss, kmeans.centers, elbow, bestK, kmeans.assign, kmeans.steps],

  "Describing clusters": [
    clusters.summary,
    clusters.quality,
    clusters.silhouette,
    profile,
    names,
    clusters.predict,
    clusters.compare,
    clusters.stability,
  ],

  "Hierarchical clustering": [],

  "Principal components": pcaFunctions,

  "Classification trees": [],

  "Preparing data": [],

  Algebra: [],

  "Chart coordinates": [],
};

export const catalog: readonly WorksheetFunction[] = Object.values(families).flat();
