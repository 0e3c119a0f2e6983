import { algebraFunctions } from "./algebra";
import { chartFunctions } from "./chart";
import { choosingKFunctions } from "./choosing-k";
import { profileFunctions } from "./cluster-profiles";
import { clusterFunctions } from "./clusters";
import { count } from "./count";
import type { WorksheetFunction } from "./define";
import { dataDist } from "./hierarchy/distances";
import { hclust, hclustCophenetic, hclustCut, hclustOrder } from "./hierarchy/hclust";
import { kmedoids } from "./hierarchy/medoids";
import { lessonFunctions } from "./lessons";
import { pcaFunctions } from "./pca";
import { preparationFunctions } from "./preparation";
import { kmeansFunctions } from "./kmeans";
import { treeFunctions } from "./tree";
import { check } from "./check";

/** Every worksheet function, by family. Metadata, registration, the reference and the pane's help derive from it. */
export const families: Readonly<Record<string, readonly WorksheetFunction[]>> = {
  "K-means": [...kmeansFunctions, ...choosingKFunctions, kmedoids],

  "Describing clusters": [...clusterFunctions, ...profileFunctions],

  "Hierarchical clustering": [hclust, hclustCut, hclustOrder, hclustCophenetic],

  "Principal components": pcaFunctions,

  "Classification trees": treeFunctions,

  "Preparing data": [...preparationFunctions, dataDist, check, count],

  Algebra: algebraFunctions,

  Teaching: lessonFunctions,

  "Chart coordinates": chartFunctions,
};

export const catalog: readonly WorksheetFunction[] = Object.values(families).flat();
