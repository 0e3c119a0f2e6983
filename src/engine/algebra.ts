import { isSymmetric } from "../compute/algebra/symmetry";
import type { Matrix } from "../compute/matrix";
import { sharedTask } from "./jobs";

/** The general eigenvalue method has many more steps than the symmetric one, and runs without SIMD. */
const GENERAL_EIGEN_WORK = 400;

export function svdWork({ rows, columns }: Matrix): number {
  const side = Math.min(rows, columns);
  return 1.5 * rows * columns * side + 2 * side ** 3;
}

function covarianceWork({ values, columns }: Matrix): number {
  return (values.length * columns) / 2;
}

export const sharedSvd = sharedTask("svdOf", svdWork);
export const sharedEigen = sharedTask(
  "eigenOf",
  (matrix) => (isSymmetric(matrix) ? 2 : GENERAL_EIGEN_WORK) * matrix.rows ** 3,
);
export const sharedProduct = sharedTask("multiply", (a, b) => a.values.length * b.columns);
export const sharedProjection = sharedTask(
  "projectOnto",
  (_, { rows, columns }) => 2 * (rows + 4 * columns) * columns ** 2,
);
export const sharedCovariances = sharedTask("covarianceMatrix", covarianceWork);
export const sharedCorrelations = sharedTask("correlationMatrix", covarianceWork);
