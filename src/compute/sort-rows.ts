import type { Matrix } from "./matrix";
import { withKernels } from "./wasm";

/** The row numbers in ascending order of the first variable, then the next. Equal rows keep their order. */
export function rowOrder({ rows, columns, values }: Matrix): Int32Array {
  return withKernels((kernels, arena) =>
    arena.integersAt(kernels.sortRows(arena.put(values), rows, columns), rows).slice(),
  );
}
