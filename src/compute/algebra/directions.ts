// Vectors are calculated as lines (rows) in any order, and given as signed columns in the order that users expect.

import type { Matrix } from "../matrix";
import { argMax } from "../sequence";
import { withKernels } from "../wasm";
import { copyOut, type Dense, elementsOf, newDense, rowAddress, rowRange } from "./dense";

/**
 * Makes the orthogonal lines orthonormal, in place. One whose length is 0 gives way to the axis that the earlier ones
 * cover least, less its part along them.
 */
export function completeBasis(lines: Dense, order: readonly number[], lengths: Float64Array): void {
  withKernels(({ addMultiple, dot, scaleBy }) => {
    const width = lines.columns;
    const values = elementsOf(lines);
    const uncovered = new Float64Array(width).fill(1);
    order.forEach((line, c) => {
      const address = rowAddress(lines, line);
      const direction = values.subarray(line * width, (line + 1) * width);
      if (lengths[c] === 0) {
        const axis = argMax(uncovered);
        direction.fill(0)[axis] = 1;
        for (const earlier of order.slice(0, c)) {
          addMultiple(address, -values[earlier * width + axis], rowAddress(lines, earlier), width);
        }
      }
      scaleBy(address, 1 / Math.sqrt(dot(address, address, width)), width);
      if (lengths.at(-1) === 0) for (let j = 0; j < width; j++) uncovered[j] -= direction[j] * direction[j];
    });
  });
}

/** The sign that makes the first notable element of a unit vector positive. */
export function signOf(direction: Float64Array): number {
  return Math.sign(direction.find((value) => Math.abs(value) > 1e-6) ?? 1);
}

export function signsOf(lines: Dense, order: readonly number[]): Float64Array {
  return Float64Array.from(order, (line) => signOf(elementsOf(rowRange(lines, line, line + 1))));
}

/** The lines in that order, each times its factor, as the first of `width` columns. The others are 0. */
export function asColumns(lines: Dense, order: readonly number[], factors: Float64Array, width = order.length): Matrix {
  return withKernels((kernels, arena) => {
    const table = newDense(lines.columns, width);
    if (order.length < width) elementsOf(table).fill(0);
    const picked = arena.put(Int32Array.from(order));
    kernels.linesToColumns(
      lines.address,
      lines.columns,
      picked,
      arena.put(factors),
      order.length,
      table.address,
      width,
    );
    return copyOut(table);
  });
}
