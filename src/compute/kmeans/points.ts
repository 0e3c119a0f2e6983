import { magnitudeOf } from "../algebra/magnitude";
import { type Matrix, pickColumns, pickRows } from "../matrix";
import { inUnits, momentsOf } from "../scaling";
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
 * variables; measured from the middle row, so that an offset cannot; and sized for single precision.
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
  const unit = scale ? 1 : 1 / magnitudeOf(deviations);
  const sorted = fromMiddleRow(kept, order, unit);
  return merged(scale ? inUnits(sorted, true) : sorted, order);
}

function fromMiddleRow({ rows, columns, values }: Matrix, order: Int32Array, unit: number): Matrix {
  const out = new Float64Array(values.length);
  const middle = order[rows >> 1] * columns;
  for (let i = 0, at = 0; i < rows; i++) {
    for (let j = 0, from = order[i] * columns; j < columns; j++)
      out[at++] = (values[from + j] - values[middle + j]) * unit;
  }
  return { rows, columns, values: out };
}

function merged(sorted: Matrix, order: Int32Array): Prepared {
  const { rows, columns, values } = sorted;
  const firsts = new Int32Array(rows);
  const weights = new Float64Array(rows);
  const pointOf = new Int32Array(rows);
  let count = 0;
  for (let i = 0; i < rows; i++) {
    let same = 0;
    while (i > 0 && same < columns && values[i * columns + same] === values[(i - 1) * columns + same]) same++;
    if (same < columns) firsts[count++] = i;
    weights[count - 1]++;
    pointOf[order[i]] = count - 1;
  }
  const distinct = count < rows ? pickRows(sorted, firsts.subarray(0, count)) : sorted;
  return { points: { ...distinct, weights: weights.slice(0, count) }, pointOf };
}
