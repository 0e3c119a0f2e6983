import { paddedLength, spaceOf } from "../distance/space";
import { Metric } from "../kernels/distance/metric";
import { type Matrix, pickRows, zeros } from "../matrix";
import { withKernels } from "../wasm";

/** Calls `visit` with each row's Euclidean distances to all the points. The array is reused. */
export function visitDistances(
  data: Matrix,
  points: Matrix,
  visit: (i: number, distances: Float64Array) => void,
): void {
  withKernels((kernels, arena) => {
    const rows = arena.put(data.values);
    const space = spaceOf(kernels, arena, { matrix: points, metric: Metric.Euclidean, unit: 1 });
    const out = arena.doubles(paddedLength(points.rows));
    const distances = arena.doublesAt(out, points.rows);
    for (let i = 0; i < data.rows; i++) {
      kernels.measureBlocks(space, rows + 8 * i * data.columns, 0, paddedLength(points.rows), out);
      visit(i, distances);
    }
  });
}

/** The position of the smallest distance, the first among equals. */
export function nearestOf(distances: Float64Array): number {
  let best = 0;
  for (let c = 1; c < distances.length; c++) if (distances[c] < distances[best]) best = c;
  return best;
}

/** For each row: its nearest centre's position, then the distance to every centre or only to that one. */
export function assignRows(data: Matrix, centres: Matrix, everyDistance: boolean): Matrix {
  const result = zeros(data.rows, everyDistance ? 1 + centres.rows : 2);
  visitDistances(data, centres, (i, distances) => {
    const nearest = nearestOf(distances);
    result.values[i * result.columns] = nearest;
    if (everyDistance) result.values.set(distances, i * result.columns + 1);
    else result.values[i * result.columns + 1] = distances[nearest];
  });
  return result;
}

export function distancesFrom(data: Matrix, point: Matrix): Float64Array {
  let all = new Float64Array(0);
  visitDistances(point, data, (_, distances) => (all = distances.slice()));
  return all;
}

export function distancesFromRow(data: Matrix, row: number): Float64Array {
  return distancesFrom(data, pickRows(data, [row]));
}
