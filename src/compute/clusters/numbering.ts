import { largestIn } from "../algebra/magnitude";
import { columnOf, type Matrix } from "../matrix";
import { indices } from "../sequence";
import { describeClusters } from "./describe";

/** Centres that differ by less than this share of a variable's extent tie on that variable. */
const TIE = 1e-11;

/** Each centre's place in ascending order: by the first variable, then the next. */
export function ranksOfCentres({ rows, columns, values }: Matrix, data: Matrix): number[] {
  const extents: number[] = [];
  const order = indices(rows).sort((a, b) => {
    for (let j = 0; j < columns; j++) {
      const gap = values[a * columns + j] - values[b * columns + j];
      if (Math.abs(gap) > TIE * (extents[j] ??= largestIn(columnOf(data, j)))) return gap;
    }
    return 0;
  });
  const ranks = new Array<number>(rows);
  order.forEach((c, rank) => (ranks[c] = rank));
  return ranks;
}

/** The same k clusters, numbered as k-means numbers its own, which the order of the rows cannot change. */
export function numberedByCentre(data: Matrix, codes: Int32Array, k: number): Int32Array {
  const ranks = ranksOfCentres(describeClusters(data, codes, k, false).means, data);
  return codes.map((code) => ranks[code]);
}
