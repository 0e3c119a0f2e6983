import { indices } from "../sequence";
import { withKernels } from "../wasm";
import { type Dense, elementsOf, newDense, rowAddress } from "./dense";
import { magnitudeOf } from "./magnitude";

export interface Eigen {
  /** Descending. */
  readonly values: Float64Array;
  /** One in each row. */
  readonly vectors: Dense;
}

const VECTORS_PER_PANEL = 8;

/** Of a symmetric matrix, from its lower triangle, which is overwritten. About 2n³ multiply-adds. */
export function symmetricEigen(matrix: Dense): Eigen {
  const eigen = reducedEigen(matrix);
  reflectBack(matrix, eigen.vectors);
  return eigen;
}

/** The first half of that: the vectors are those of the tridiagonal form, and `matrix` becomes the reflections. */
export function reducedEigen(matrix: Dense): Eigen {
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

    const [unsorted, vectors] = [newDense(n, n), newDense(n, n)];
    kernels.solveTridiagonal(diagonal, beside, unsorted.address, n);
    const values = arena.doublesAt(diagonal, n);
    const order = descending(values);
    const [from, to] = [elementsOf(unsorted), elementsOf(vectors)];
    order.forEach((row, i) => to.set(from.subarray(row * n, (row + 1) * n), i * n));
    return { values: Float64Array.from(order, (i) => values[i] * unit), vectors };
  });
}

/** The second half, in place, for any of the vectors: each one's result is independent of the others. */
export function reflectBack(reflections: Dense, vectors: Dense): void {
  withKernels((kernels, arena) => {
    const n = reflections.rows;
    const panel = arena.doubles(VECTORS_PER_PANEL * n);
    for (let i = 0; i < vectors.rows; i += VECTORS_PER_PANEL) {
      const count = Math.min(VECTORS_PER_PANEL, vectors.rows - i);
      kernels.reflectBack(reflections.address, n, rowAddress(vectors, i), count, panel);
    }
  });
}

/** Positions from the largest value to the smallest; equal ones keep their order. */
export function descending(values: ArrayLike<number>): number[] {
  return indices(values.length).sort((a, b) => values[b] - values[a]);
}
