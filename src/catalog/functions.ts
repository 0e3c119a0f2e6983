import type { WorksheetFunction } from "./define";
import { pcaFunctions } from "./pca";

/** Every worksheet function, by family. Metadata, registration, the reference and the pane's help derive from it. */
export const families: Readonly<Record<string, readonly WorksheetFunction[]>> = {
  "K-means": [],

  "Describing clusters": [],

  "Hierarchical clustering": [],

  "Principal components": pcaFunctions,

  "Classification trees": [],

  "Preparing data": [],

  Algebra: [],

  "Chart coordinates": [],
};

export const catalog: readonly WorksheetFunction[] = Object.values(families).flat();
