import { columnOf, type Matrix, zeros } from "./matrix";

/** How many of the ascending values are below the limit. */
function countBelow(sorted: Float64Array, limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** 1 for the highest. Values within `tolerance` of each other share the better rank. */
export function ranksFromTop(values: Float64Array, tolerance: number): Float64Array {
  const sorted = values.map((value) => -value).sort();
  return values.map((value) => 1 + countBelow(sorted, -value - tolerance));
}

/** Each value's rank within its column, 1 for the lowest. Equal values share the mean of their ranks. */
export function rankColumns(data: Matrix): Matrix {
  const { rows, columns, values } = data;
  const ranks = zeros(rows, columns);
  const ofSorted = new Float64Array(rows);
  for (let j = 0; j < columns; j++) {
    const sorted = columnOf(data, j).sort();
    for (let from = 0, to = 0; from < rows; from = to) {
      while (sorted[to] === sorted[from]) to++;
      ofSorted[from] = (from + 1 + to) / 2;
    }
    for (let at = j; at < values.length; at += columns) ranks.values[at] = ofSorted[countBelow(sorted, values[at])];
  }
  return ranks;
}
