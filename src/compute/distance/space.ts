import { type Matrix, zeros } from "../matrix";
import { type Arena, type Kernels, withKernels } from "../wasm";
import type { Points } from "./points";

/** Points in the kernels' memory. */
export type Space = ReturnType<Kernels["newSpace"]>;

/** The kernels measure this many points at a time. */
export const BLOCK_ROWS = 8;

export function spaceOf(kernels: Kernels, arena: Arena, { matrix, metric }: Points): Space {
  return kernels.newSpace(arena.put(matrix.values), matrix.rows, matrix.columns, metric);
}

/** The length of a row of `distanceRows`. */
export function paddedLength(count: number): number {
  return Math.ceil(count / BLOCK_ROWS) * BLOCK_ROWS;
}

/** The distance between every two points. */
export function distanceMatrix(points: Points): Matrix {
  const count = points.matrix.rows;
  const width = paddedLength(count);
  const distances = zeros(count, count);
  withKernels((kernels, arena) => {
    const space = spaceOf(kernels, arena, points);
    const out = arena.doubles(BLOCK_ROWS * width);
    const measured = arena.doublesAt(out, BLOCK_ROWS * width);
    for (let i = 0; i < count; i++) {
      if (i % BLOCK_ROWS === 0) kernels.distanceRows(space, i, Math.min(BLOCK_ROWS, count - i), 0, out);
      const from = (i % BLOCK_ROWS) * width;
      for (let j = 0; j < count; j++) distances.values[i * count + j] = measured[from + j] * points.unit;
    }
  });
  return distances;
}
