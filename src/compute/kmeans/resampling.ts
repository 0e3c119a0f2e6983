import { pickRows, zeros } from "../matrix";
import { randomStream } from "../random";
import { rangesOf } from "../scaling";
import { indices, sum } from "../sequence";
import { withKernels } from "../wasm";
import type { Points } from "./points";
import { type KMeansSettings, runStarts, type Solution } from "./starts";

/** Streams from here on belong to resamples, and those below to starts. */
const FIRST_STREAM = 1_000_000;

/** Refits are many, and in a large table a few starts come close enough to the best. */
export function startsOfRefit(rows: number, nstart: number): number {
  return Math.min(nstart, Math.max(3, Math.floor(10_000 / rows)));
}

function refit(points: Points, settings: KMeansSettings, k: number, seed: number): Solution {
  const nstart = startsOfRefit(points.rows, settings.nstart);
  return runStarts(points, { ...settings, k: Math.min(k, points.rows), seed }, true, 0, nstart).best[0];
}

/**
 * For the gap statistic (Tibshirani, Walther and Hastie, 2001): the log of the within sum of squares at 1…k clusters,
 * for rows drawn evenly from the box that the points span.
 */
export function referenceLogs(points: Points, settings: KMeansSettings, from: number, to: number): number[][] {
  return indices(to - from).map((i) => logsOfReference(points, settings, from + i));
}

function logsOfReference(points: Points, settings: KMeansSettings, resample: number): number[] {
  const random = randomStream(settings.seed, FIRST_STREAM + resample);
  const rows = sum(points.weights);
  const reference = { ...zeros(rows, points.columns), weights: new Float64Array(rows).fill(1) };
  const { lows, spans } = rangesOf(points);
  reference.values.forEach(
    (_, at, values) => (values[at] = lows[at % lows.length] + spans[at % lows.length] * random()),
  );
  return logsOf(indices(settings.k).map((i) => refit(reference, settings, i + 1, resample).total));
}

/** The kernels' logarithm, unlike JavaScript's, is the same in every engine. */
export function logsOf(values: readonly number[]): number[] {
  return withKernels((kernels) => values.map((value) => kernels.logarithm(value)));
}

/**
 * Each cluster's Jaccard agreement with its best match in the fit of each bootstrap sample (Hennig, 2007), over the
 * rows drawn. NaN for a cluster of which none was drawn.
 */
export function bootstrapAgreements(
  points: Points,
  settings: KMeansSettings,
  labels: Int32Array,
  from: number,
  to: number,
): number[][] {
  const urn = indices(points.rows).flatMap((point) => new Array<number>(points.weights[point]).fill(point));
  return indices(to - from).map((i) => {
    const random = randomStream(settings.seed, FIRST_STREAM + from + i);
    const draws = new Float64Array(points.rows);
    for (let draw = 0; draw < urn.length; draw++) draws[urn[Math.floor(random() * urn.length)]]++;
    return agreements(points, settings, labels, draws, from + i);
  });
}

function agreements(
  points: Points,
  settings: KMeansSettings,
  labels: Int32Array,
  draws: Float64Array,
  resample: number,
): number[] {
  const drawn = indices(points.rows).filter((point) => draws[point] > 0);
  const sample = { ...pickRows(points, drawn), weights: Float64Array.from(drawn, (point) => draws[point]) };

  const { k } = settings;
  const refitted = refit(sample, settings, k, resample).labels;
  const [before, after] = [new Float64Array(k), new Float64Array(k)];
  const shared = indices(k).map(() => new Map<number, number>());
  drawn.forEach((point, i) => {
    before[labels[point]] += draws[point];
    after[refitted[i]] += draws[point];
    shared[labels[point]].set(refitted[i], (shared[labels[point]].get(refitted[i]) ?? 0) + draws[point]);
  });
  return shared.map((counts, c) =>
    counts.size ? Math.max(...[...counts].map(([d, both]) => both / (before[c] + after[d] - both))) : NaN,
  );
}
