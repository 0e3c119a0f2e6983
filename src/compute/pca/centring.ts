import { type Dense, denseAt, elementsOf, rowRange } from "../algebra/dense";
import { deviationOf, scalingOf } from "../scaling";
import { withKernels } from "../wasm";
import type { Centring } from "./axes";

/** How to centre a table, and the standard deviations of its variables after that. */
export interface Measures {
  readonly centring: Centring;
  readonly spreads: Float64Array;
}

/** The second pass also finds what the first one's rounded means have missed. */
export function measure(table: Dense, scale: boolean): Measures {
  const { rows } = table;
  const first = elementsOf(rowRange(table, 0, 1)).slice();
  const origins = gapsFrom(table, first).sums.map((total, j) => first[j] + total / rows);
  const { sums, squares } = gapsFrom(table, origins);
  const shifts = sums.map((total) => total / rows);
  const deviations = squares.map((total, j) => deviationOf(total - sums[j] * shifts[j], rows, origins[j]));
  const { factors } = scalingOf({ means: origins, deviations }, scale);
  return { centring: { origins, shifts, factors }, spreads: deviations.map((deviation, j) => deviation * factors[j]) };
}

function gapsFrom({ address, rows, columns }: Dense, origins: Float64Array): Record<"sums" | "squares", Float64Array> {
  return withKernels((kernels, arena) => {
    const totals = arena.put(new Float64Array(2 * columns));
    kernels.addGaps(address, rows, columns, arena.put(origins), totals, totals + 8 * columns);
    const both = arena.doublesAt(totals, 2 * columns);
    return { sums: both.slice(0, columns), squares: both.slice(columns) };
  });
}

/** In place. */
export function centre(table: Dense, { origins, shifts, factors }: Centring): Dense {
  withKernels((kernels, arena) => {
    const { address, rows, columns } = table;
    kernels.centreColumns(address, rows, columns, arena.put(origins), arena.put(shifts), arena.put(factors));
  });
  return table;
}

/** In place; `kept` is ascending. */
export function keepColumns(table: Dense, kept: Int32Array): Dense {
  const { address, rows, columns } = table;
  if (kept.length === columns) return table;
  withKernels((kernels, arena) => kernels.keepColumns(address, rows, columns, arena.put(kept), kept.length));
  return denseAt(address, rows, kept.length);
}
