import { Problem } from "../../language/problem";
import type { Matrix } from "../matrix";
import { indices } from "../sequence";
import { withKernels } from "../wasm";
import { copyIn, copyOut, type Dense, product, rowRange, transposed } from "./dense";
import { asColumns, completeBasis, signsOf } from "./directions";
import { magnitudeOf } from "./magnitude";
import { projections, refine, shortSideUp, turningOf } from "./singular";
import { descending } from "./symmetric";

/** The matrix is u × diag(d) × vᵀ. The columns of v are signed like loadings. */
export interface Svd {
  readonly d: Float64Array;
  readonly u: Matrix;
  readonly v: Matrix;
}

export function multiply(a: Matrix, b: Matrix): Matrix {
  return withKernels(() => copyOut(product(copyIn(a), copyIn(b))));
}

export function svdOf(matrix: Matrix): Svd {
  return withKernels(() => {
    const unit = magnitudeOf(matrix.values);
    const { turn, turned } = turningOf(shortSideUp(copyInUnits(matrix, unit)));
    const lengths = refine({ turn, turned });
    const order = descending(lengths);
    const singular = Float64Array.from(order, (line) => lengths[line]);
    completeBasis(turned, order, singular);
    const [left, right] = matrix.rows > matrix.columns ? [turned, turn] : [turn, turned];
    const signs = signsOf(right, order);
    return {
      d: singular.map((value) => value * unit),
      u: copyOut(asColumns(left, order, signs)),
      v: copyOut(asColumns(right, order, signs)),
    };
  });
}

/** The nearest point to a vector in the space that the columns of `onto` span. */
export function projectOnto(vector: Float64Array, onto: Matrix): Float64Array {
  return withKernels(() => {
    const turning = turningOf(transposed(copyInUnits(onto, magnitudeOf(onto.values))));
    const lengths = refine(turning).filter((length) => length > 0);
    const rank = lengths.length;
    if (rank === 0)
      throw new Problem("onto is all zeros and so has no direction. Give a vector with another number in it.");
    // A single vector keeps its length, so that whole numbers give exact results.
    if (rank > 1) completeBasis(turning.turned, indices(rank), lengths);
    const line = copyIn({ rows: 1, columns: vector.length, values: vector });
    return copyOut(projections(line, rowRange(turning.turned, 0, rank))).values;
  });
}

function copyInUnits(matrix: Matrix, unit: number): Dense {
  const dense = copyIn(matrix);
  withKernels((kernels) => kernels.scaleBy(dense.address, 1 / unit, matrix.values.length));
  return dense;
}
