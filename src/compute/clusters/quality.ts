import { rescale } from "../scaling";
import { mean, sum } from "../sequence";
import type { Description } from "./describe";
import { visitDistances } from "./distances";

export interface Quality {
  readonly within: number;
  readonly between: number;
  readonly explained: number;
  readonly calinski: number;
}

export function qualityOf({ sizes, total, within: each }: Description): Quality {
  const [k, rows, within] = [sizes.length, sum(sizes), sum(each)];
  const between = Math.max(0, total - within);
  return { within, between, explained: between / total, calinski: between / (k - 1) / (within / (rows - k)) };
}

/** The mean, over clusters, of the worst ratio of two clusters' radii to the distance between their means. */
export function daviesBouldin({ means, scaling, radii }: Description): number {
  if (means.rows < 2) return NaN;
  const centres = rescale(means, scaling);
  const worst = new Float64Array(means.rows);
  visitDistances(centres, centres, (c, distances) => {
    for (let d = 0; d < means.rows; d++)
      if (d !== c) worst[c] = Math.max(worst[c], (radii[c] + radii[d]) / distances[d]);
  });
  return mean(worst);
}
