import { type Matrix, rowOf } from "../matrix";
import { indices } from "../sequence";
import { withKernels } from "../wasm";

/**
 * A matrix in the kernels' memory, which lasts as long as the outermost `withKernels` call. Element i, j is number
 * i × rowStep + j × columnStep from the address. All but products need it row-major.
 */
export interface Dense {
  readonly address: number;
  readonly rows: number;
  readonly columns: number;
  readonly rowStep: number;
  readonly columnStep: number;
}

export function denseAt(address: number, rows: number, columns: number): Dense {
  return { address, rows, columns, rowStep: columns, columnStep: 1 };
}

/** Not zeroed. */
export function newDense(rows: number, columns: number): Dense {
  return withKernels((_, arena) => denseAt(arena.doubles(rows * columns), rows, columns));
}

export function copyIn({ rows, columns, values }: Matrix): Dense {
  return withKernels((_, arena) => denseAt(arena.put(values), rows, columns));
}

/** Like `copyIn`, but the matrix may then be overwritten with a result. */
export function moveIn(matrix: Matrix): Dense {
  recycle(matrix);
  return copyIn(matrix);
}

function recycle({ values }: Matrix): void {
  withKernels((_, arena) => arena.recycle(values));
}

export function copyOut({ address, rows, columns }: Dense): Matrix {
  return withKernels((_, arena) => ({ rows, columns, values: arena.keep(address, rows * columns) }));
}

/** A view, which the next allocation may invalidate. */
export function elementsOf({ address, rows, columns }: Dense): Float64Array {
  return withKernels((_, arena) => arena.doublesAt(address, rows * columns));
}

export function transposed({ address, rows, columns, rowStep, columnStep }: Dense): Dense {
  return { address, rows: columns, columns: rows, rowStep: columnStep, columnStep: rowStep };
}

export function rowAddress({ address, rowStep }: Dense, i: number): number {
  return address + 8 * i * rowStep;
}

/** The rows from `from` up to but not including `to`, without a copy. */
export function rowRange(dense: Dense, from: number, to = dense.rows): Dense {
  return { ...dense, address: rowAddress(dense, from), rows: to - from };
}

/** Moves matrices of one width in, one below the other. `order` then picks the rows. */
export function stack(parts: readonly Matrix[], order?: readonly number[]): Dense {
  parts.forEach(recycle);
  const rows = parts.flatMap((part) => indices(part.rows).map((i) => rowOf(part, i)));
  return denseOf(rows.length, parts[0].columns, (i) => rows[order?.[i] ?? i]);
}

/** `rowAt` is called once the room has been allocated, so it may give views of the kernels' memory. */
export function denseOf(rows: number, columns: number, rowAt: (i: number) => Float64Array): Dense {
  const dense = newDense(rows, columns);
  const elements = elementsOf(dense);
  for (let i = 0; i < rows; i++) elements.set(rowAt(i), i * columns);
  return dense;
}

/** Each row's squared length. */
export function rowSquares(dense: Dense): Float64Array {
  return withKernels(({ dot }) =>
    new Float64Array(dense.rows).map((_, i) => dot(rowAddress(dense, i), rowAddress(dense, i), dense.columns)),
  );
}

export function product(a: Dense, b: Dense): Dense {
  return multiplyInto(newDense(a.rows, b.columns), a, b, b.columns);
}

/** Some rows of a × aᵀ. Only the lower triangle is sure to be filled in. */
export function gramOf(a: Dense, from = 0, to = a.rows): Dense {
  const gram = newDense(to - from, a.rows);
  elementsOf(gram).fill(0);
  return multiplyInto(gram, rowRange(a, from, to), transposed(rowRange(a, 0, to)), from);
}

function multiplyInto(c: Dense, a: Dense, b: Dense, reach: number): Dense {
  const left = [a.address, a.rowStep, a.columnStep] as const;
  const right = [b.address, b.columnStep, b.rowStep] as const;
  withKernels((kernels) =>
    kernels.multiplyLines(a.rows, b.columns, a.columns, ...left, ...right, c.address, c.rowStep, reach),
  );
  return c;
}
