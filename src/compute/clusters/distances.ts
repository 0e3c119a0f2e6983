import { type Matrix, pickRows, zeros } from "../matrix";
import { indices } from "../sequence";
import { withKernels } from "../wasm";

/** Calls `visit` with each row's Euclidean distances to all the points. The array is reused. */
export function visitDistances(
  data: Matrix,
  points: Matrix,
  visit: (i: number, distances: Float64Array) => void,
): void {
  withKernels((kernels, arena) => {
    const [rows, others] = [arena.put(data.values), arena.put(points.values)];
    const ids = kernels.everyId(data.rows);
    const work = kernels.newDistanceWork(data.columns);
    const out = arena.doubles(8 * points.rows);
    const lanes = indices(8).map((lane) => arena.doublesAt(out + 8 * lane * points.rows, points.rows));
    for (let i = 0; i < data.rows; i++) {
      if (i % 8 === 0) kernels.distancesTo(rows, data.columns, ids + 4 * i, others, points.rows, work, out);
      visit(i, lanes[i % 8]);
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
