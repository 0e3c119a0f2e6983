import { rowsResult } from "../../cells/results";
import { defineFunction } from "../define";
import { POINTS } from "./example";
import { componentNames, readPca } from "./fit";
import { pcaOptions, pcaParams } from "./parameters";

export const pcaScores = defineFunction({
  id: "PCA.SCORES",
  summary: "Gives each row's position along the principal components.",
  returns: "Rows, lined up with data: a column for each component. With rotate=varimax each has variance 1.",
  params: pcaParams,
  options: pcaOptions,
  example: { args: [POINTS, 1], result: [["PC1"], [-2.199], [-2.003], [1.204], [2.997]] },
  r: "prcomp(data, scale. = scale)$x",
  elsewhere: "It is scikit-learn's fit_transform, up to signs. SPSS divides each score by its standard deviation.",
  async run(values, signal) {
    const { table, pca } = await readPca(values, signal);
    return rowsResult(table, componentNames(pca.scores.columns), pca.scores);
  },
});
