import { Matrix as Dense, SingularValueDecomposition } from "ml-matrix";
import { Problem } from "../../language/problem";
import { type Matrix, matrixOf } from "../matrix";
import { momentsOf, rescale, scalingOf } from "../scaling";
import { type Pca, sharesOf, signOf, weighColumns } from "./axes";

export function fitPca(data: Matrix, scale: boolean): Pca {
  const { rows, columns } = data;
  const moments = momentsOf(data);
  if (!moments.deviations.some(Boolean)) {
    throw new Problem("The data has no variance: all its rows are the same. Use rows that differ.");
  }
  const { centres, factors } = scalingOf(moments, scale);
  const centred = Dense.from1DArray(rows, columns, rescale(data, { centres, factors }).values);
  const svd = new SingularValueDecomposition(centred, { autoTranspose: true });
  const singular = Float64Array.from(svd.diagonal.slice(0, Math.min(rows - 1, columns)));
  const deviations = singular.map((value) => value / Math.sqrt(rows - 1));
  const vectors = svd.rightSingularVectors;
  const signs = singular.map((_, c) => signOf(Float64Array.from(vectors.getColumn(c))));
  return {
    loadings: weighColumns(matrixOf(vectors.to2DArray()), signs),
    scores: weighColumns(matrixOf(centred.mmul(vectors).to2DArray()), signs),
    deviations,
    shares: sharesOf(deviations),
    spreads: moments.deviations.map((deviation, j) => deviation * factors[j]),
    centring: { origins: centres, shifts: new Float64Array(columns), factors },
  };
}
