import { indices } from "../sequence";
import { withKernels } from "../wasm";
import { type Dense, denseOf, elementsOf, newDense, rowAddress, rowRange } from "./dense";
import { magnitudeOf } from "./magnitude";

export interface Eigen {
  readonly values: Float64Array;
  /** One in each row. */
  readonly vectors: Dense;
}

const VECTORS_PER_PANEL = 8;

/** Of a symmetric matrix, from its lower triangle, which is overwritten. Descending. About 2n³ multiply-adds. */
export function symmetricEigen(matrix: Dense): Eigen {
  const n = matrix.rows;
  const { values, vectors } = someEigenvectors(matrix, 0, n);
  const order = descending(values);
  return {
    values: Float64Array.from(order, (i) => values[i]),
    vectors: denseOf(n, n, (i) => elementsOf(rowRange(vectors, order[i], order[i] + 1))),
  };
}

export function symmetricEigenvalues(matrix: Dense): Float64Array {
  return someEigenvectors(matrix, 0, 0).values.sort().reverse();
}

/** All the values, unsorted, and the vectors of those from `from` up to `to`. No vector depends on which are asked for. */
export function someEigenvectors(matrix: Dense, from: number, to: number): Eigen {
  return withKernels((kernels, arena) => {
    const n = matrix.rows;
    const unit = magnitudeOf(elementsOf(matrix));
    kernels.scaleBy(matrix.address, 1 / unit, n * n);

    const [diagonal, beside] = [arena.doubles(n), arena.doubles(n)];
    let [pending, next] = [arena.put(new Float64Array(n)), arena.doubles(n)];
    for (let i = n - 1; i >= 0; i--) {
      const below = i === n - 1 ? pending : rowAddress(matrix, i + 1);
      kernels.reduceRow(matrix.address, n, i, below, pending, next, diagonal, beside);
      [pending, next] = [next, pending];
    }

    const vectors = newDense(n, n);
    kernels.solveTridiagonal(diagonal, beside, vectors.address, n, from, to);
    const panel = arena.doubles(VECTORS_PER_PANEL * n);
    for (let i = from; i < to; i += VECTORS_PER_PANEL) {
      kernels.reflectBack(matrix.address, n, rowAddress(vectors, i), Math.min(VECTORS_PER_PANEL, to - i), panel);
    }
    return { values: arena.doublesAt(diagonal, n).map((value) => value * unit), vectors: rowRange(vectors, from, to) };
  });
}

/** Positions from the largest value to the smallest; equal ones keep their order. */
export function descending(values: ArrayLike<number>): number[] {
  return indices(values.length).sort((a, b) => values[b] - values[a]);
}
