import type { Points } from "../distance/points";
import { BLOCK_ROWS, paddedLength, spaceOf } from "../distance/space";
import { Metric } from "../kernels/distance/metric";
import { pickColumns, pickRows } from "../matrix";
import { sum } from "../sequence";
import { withKernels } from "../wasm";
import { leafOrder, sizeOf, type Tree } from "./tree";

/** Heights or distances that vary by less than this share of their size are constant but for rounding. */
const NOISE = 1e-14;

/**
 * The correlation between the distances and the heights at which the pairs first share a cluster, or NaN if either is
 * constant. It takes the distances a row at a time.
 */
export function copheneticCorrelation(points: Points, tree: Tree): number {
  const pairs = Float64Array.from(tree.left, (left, step) => sizeOf(tree, left) * sizeOf(tree, tree.right[step]));
  const count = sum(pairs);
  const mean = sum(pairs.map((weight, step) => (weight * tree.heights[step]) / points.unit)) / count;
  const centred = tree.heights.map((height) => height / points.unit - mean);
  const drift = sum(pairs.map((weight, step) => weight * centred[step])) / count;
  const heightSquares = sum(pairs.map((weight, step) => weight * (centred[step] - drift) * (centred[step] - drift)));

  const [total, squares, products] = distanceSums(points, tree, centred);
  const distanceSquares = squares - (total * total) / count;
  if (Math.min(heightSquares, distanceSquares) <= count * (NOISE * mean) * (NOISE * mean)) return NaN;
  return Math.max(-1, Math.min(1, (products - total * drift) / Math.sqrt(heightSquares * distanceSquares)));
}

/** Σd, Σd² and Σd·height over all pairs, with d counted from one of the distances so that the squares keep their digits. */
function distanceSums(points: Points, tree: Tree, heights: Float64Array): Float64Array {
  const { order, starts } = leafOrder(tree);
  const count = order.length;
  const width = paddedLength(count);
  const rows = pickRows(points.matrix, order);
  const matrix = points.metric === Metric.Given ? pickColumns(rows, order) : rows;
  const stepAfter = new Int32Array(count);
  starts.forEach((start, step) => (stepAfter[start + sizeOf(tree, tree.left[step]) - 1] = step));

  return withKernels((kernels, arena) => {
    const space = spaceOf(kernels, arena, { ...points, matrix });
    const [out, sums] = [arena.doubles(BLOCK_ROWS * width), arena.put(new Float64Array(3))];
    // In leaf order, a leaf joins the later ones at the same heights as the next leaf does, except for one stretch.
    const joins = arena.doublesAt(arena.put(new Float64Array(count + 1)), count);
    let shift: number | undefined;
    for (let i = count - 2; i >= 0; i--) {
      const first = i - (i % BLOCK_ROWS);
      if (i === count - 2 || i === first + BLOCK_ROWS - 1)
        kernels.distanceRows(space, first, i - first + 1, first, out);
      const distances = out + 8 * ((i - first) * (width - first) - first);
      const step = stepAfter[i];
      joins.fill(heights[step], i + 1, starts[step] + tree.sizes[step]);
      shift ??= arena.doublesAt(distances + 8 * (i + 1), 1)[0];
      kernels.addProducts(distances, joins.byteOffset, i + 1, count, shift, sums);
    }
    return arena.doublesAt(sums, 3).slice();
  });
}
