import { Matrix as MlMatrix, EigenvalueDecomposition } from "ml-matrix";
import { Problem } from "../../language/problem";
import { type Matrix, matrixOf } from "../matrix";
import { indices } from "../sequence";
import { withKernels } from "../wasm";
import { copyIn, copyOut, type Dense } from "./dense";
import { asColumns, signsOf } from "./directions";
import { magnitudeOf, normalised } from "./magnitude";
import { schurOf } from "./schur";
import { symmetricEigen } from "./symmetric";
import { isSymmetric } from "./symmetry";

export interface Eigenpairs {
  readonly values: Float64Array;
  /** Unit columns, signed like loadings. */
  readonly vectors: Matrix;
}

// Rounding can split a double eigenvalue into a complex pair: by the precision times the size of the matrix or, if it
// has only one eigenvector, by the precision's square root.
const ROUNDING = 1e-14;
const SPLIT = 1e-7;
/** Eigenvalues whose sizes agree to this share count as equal in size, so that the positive one comes first. */
const SAME_SIZE = 1e-12;

/** In the order of R's `eigen`: by descending value if the matrix is symmetric, else by descending size. */
export function eigenOf(matrix: Matrix): Eigenpairs {
  return withKernels(() => {
    if (!isSymmetric(matrix)) return generalEigen(matrix);
    const { values, vectors } = symmetricEigen(copyIn(matrix));
    return { values, vectors: signedColumns(vectors, indices(values.length)) };
  });
}

function generalEigen(matrix: Matrix): Eigenpairs {
  const unit = magnitudeOf(matrix.values);
  const { form, basis } = schurOf({ ...matrix, values: matrix.values.map((value) => value / unit) });
  const decomposition = new EigenvalueDecomposition(new MlMatrix(form));
  const { realEigenvalues: real, imaginaryEigenvalues: imaginary } = decomposition;
  if (imaginary.some((part, i) => Math.abs(part) > ROUNDING + SPLIT * Math.abs(real[i]))) {
    throw new Problem(
      "This matrix has complex eigenvalues, which cells cannot hold. Check its numbers: a symmetric matrix always has real ones.",
    );
  }
  // A split pair comes as the real and the imaginary part of one vector. The longer is an eigenvector; the shorter
  // misses being one by the imaginary part of the value times the longer.
  const parts = new MlMatrix(basis).mmul(decomposition.eigenvectorMatrix).transpose().to2DArray();
  const lines = parts.map((part, i) => {
    const partner = parts[i + Math.sign(imaginary[i])];
    const excess = magnitudeOf(partner) / magnitudeOf(part);
    return normalised(Float64Array.from(excess > 1 && excess * Math.abs(imaginary[i]) > ROUNDING ? partner : part));
  });
  const size = (i: number): number => Math.abs(real[i]) + SAME_SIZE * real[i];
  const order = indices(matrix.rows).sort((a, b) => size(b) - size(a));
  return {
    values: Float64Array.from(order, (i) => real[i] * unit),
    vectors: signedColumns(copyIn(matrixOf(lines)), order),
  };
}

function signedColumns(lines: Dense, order: readonly number[]): Matrix {
  return copyOut(asColumns(lines, order, signsOf(lines, order)));
}
