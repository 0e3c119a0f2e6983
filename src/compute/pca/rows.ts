import { copyIn, copyOut, product, transposed } from "../algebra/dense";
import type { Matrix } from "../matrix";
import { withKernels } from "../wasm";
import type { Centring } from "./axes";
import { centre } from "./centring";

/** The scores of rows that took no part in the fit. */
export function scoreRows(rows: Matrix, centring: Centring, loadings: Matrix): Matrix {
  return withKernels(() => copyOut(product(centre(copyIn(rows), centring), copyIn(loadings))));
}

/** The way back, from scores to the data's own units. */
export function rebuildRows(scores: Matrix, { origins, shifts, factors }: Centring, loadings: Matrix): Matrix {
  const rebuilt = withKernels(() => copyOut(product(copyIn(scores), transposed(copyIn(loadings)))));
  const { columns, values } = rebuilt;
  const units = factors.map((factor) => factor && 1 / factor);
  for (let at = 0; at < values.length; at += columns) {
    for (let j = 0; j < columns; j++) values[at + j] = origins[j] + (shifts[j] + values[at + j] * units[j]);
  }
  return rebuilt;
}
