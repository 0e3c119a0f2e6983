import type { Cell } from "../../cells/cell";
import { gridResult } from "../../cells/results";
import type { Matrix } from "../../compute/matrix";
import { correlationsOf } from "../../compute/pca/axes";
import { defineFunction } from "../define";
import { POINTS } from "./example";
import { componentNames, type NamedAxes, readAxes } from "./fit";
import { pcaOptions, pcaParams } from "./parameters";

function byVariable({ variables, named }: NamedAxes, body: Matrix): Cell[][] {
  return gridResult({ named, corner: "Variable", rows: variables, columns: componentNames(body.columns) }, body);
}

export const pcaLoadings = defineFunction({
  id: "PCA.LOADINGS",
  summary: "Gives the weight of each variable in each principal component.",
  returns:
    "A grid of variables × components. Each column has length 1, and its first weight larger than 1e-6 in size is positive.",
  params: pcaParams,
  options: pcaOptions,
  example: {
    args: [POINTS],
    result: [
      ["Variable", "PC1", "PC2"],
      ["x", 0.798, 0.602],
      ["y", 0.602, -0.798],
    ],
  },
  r: "prcomp(data, scale. = scale)$rotation",
  elsewhere:
    "scikit-learn's components_ is the transpose, and signs may differ. What SPSS calls loadings is PCA.CORRELATIONS.",
  async run(values, signal) {
    const fit = await readAxes(values, signal);
    return byVariable(fit, fit.axes.loadings);
  },
});

export const pcaCorrelations = defineFunction({
  id: "PCA.CORRELATIONS",
  summary: "Gives the correlation of each variable with each principal component.",
  returns: "A grid of variables × components; #N/A for a constant variable.",
  params: pcaParams,
  options: pcaOptions,
  example: {
    args: [POINTS],
    result: [
      ["Variable", "PC1", "PC2"],
      ["x", 0.937, 0.35],
      ["y", 0.836, -0.548],
    ],
  },
  r: "cor(data, prcomp(data, scale. = scale)$x)",
  elsewhere: "With scale TRUE this is SPSS's component matrix, which it calls loadings.",
  async run(values, signal) {
    const fit = await readAxes(values, signal);
    return byVariable(fit, correlationsOf(fit.axes));
  },
});
