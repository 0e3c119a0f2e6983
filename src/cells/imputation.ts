import { columnOf, type Matrix } from "../compute/matrix";
import { argMax, mean } from "../compute/sequence";
import type { Reading } from "./survey";
import type { Table } from "./table";

/** Replaces each NaN of `target` with a typical value of that variable in `table`. A category takes its commonest level. */
export function fillMissing(table: Table, target: Matrix, { missing }: Reading): void {
  const fillings = new Map<number, number>();
  const filling = (j: number): number => {
    const known = columnOf(table.matrix, j).filter((value) => !Number.isNaN(value));
    // Sorted, so that the order of the rows cannot change the mean's last digit.
    known.sort();
    const { levels } = table.variables[j];
    if (levels) return commonest(known, levels.length);
    return missing === "median" ? (known[(known.length - 1) >> 1] + known[known.length >> 1]) / 2 : mean(known);
  };
  const { values, columns } = target;
  for (let at = 0; at < values.length; at++) {
    if (!Number.isNaN(values[at])) continue;
    if (!fillings.has(at % columns)) fillings.set(at % columns, filling(at % columns));
    values[at] = fillings.get(at % columns)!;
  }
}

function commonest(codes: Float64Array, levels: number): number {
  const counts = new Int32Array(levels);
  for (const code of codes) counts[code]++;
  return argMax(counts);
}
