import { type Matrix, pickColumns, pickRows } from "../matrix";
import { momentsOf, scalingOf } from "../scaling";
import { indices } from "../sequence";
import { rowOrder } from "../sort-rows";

/** Distinct rows, each weighted by how often it occurs. */
export interface Points extends Matrix {
  readonly weights: Float64Array;
}

export interface Prepared {
  readonly points: Points;
  /** Each row's point. */
  readonly pointOf: Int32Array;
}

/**
 * The rows as k-means sees them: sorted and merged, so that the table's order cannot matter; without constant
 * variables; centred, and sized so that single precision can hold their squares.
 */
export function preparePoints(data: Matrix, scale: boolean): Prepared {
  const { deviations } = momentsOf(data);
  const varying = indices(data.columns).filter((j) => deviations[j] > 0);
  if (varying.length === 0) {
    const points = { rows: 1, columns: 1, values: new Float64Array(1), weights: Float64Array.of(data.rows) };
    return { points, pointOf: new Int32Array(data.rows) };
  }
  const kept = varying.length < data.columns ? pickColumns(data, varying) : data;
  const order = rowOrder(kept);
  const sorted = pickRows(kept, order);
  const moments = momentsOf(sorted);
  const { centres, factors } = scalingOf(moments, scale);
  // A power of two changes no digit.
  const unit = scale ? 1 : 2 ** -Math.round(Math.log2(moments.deviations.reduce((a, b) => Math.max(a, b))));

  const { rows, columns, values } = sorted;
  const weights = new Float64Array(rows);
  const pointOf = new Int32Array(rows);
  let count = 0;
  for (let i = 0; i < rows; i++) {
    const [from, to] = [i * columns, count * columns];
    for (let j = 0; j < columns; j++) values[to + j] = (values[from + j] - centres[j]) * factors[j] * unit;
    let same = 0;
    while (count > 0 && same < columns && values[to + same] === values[to + same - columns]) same++;
    if (same < columns) count++;
    weights[count - 1]++;
    pointOf[order[i]] = count - 1;
  }
  const distinct = count < rows ? values.slice(0, count * columns) : values;
  return { points: { rows: count, columns, values: distinct, weights: weights.slice(0, count) }, pointOf };
}
