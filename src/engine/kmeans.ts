import { type Description, describeClusters } from "../compute/clusters/describe";
import type { Points } from "../compute/kmeans/points";
import { finalists, isRugged, type KMeansSettings, type Solution } from "../compute/kmeans/starts";
import { MOST_STEPS, tooManyClusters } from "../compute/kmeans/steps";
import type { Matrix } from "../compute/matrix";
import { type Job, sharedJob, sharedTask, split } from "./jobs";

export interface KMeansFit {
  /** Each row's cluster, from 0, in order of ascending centre. */
  readonly codes: Int32Array;
  /** The same clustering, of the prepared points. */
  readonly solution: Solution;
  describe(): Description;
}

/** About as many full passes as a start comes to. */
const PASSES_PER_START = 20;
/** A second start is polished too if its total is this close to the best. */
const CLOSE = 1.01;
/** Below this sum of squares for each cell, in the points' units, single precision is too coarse to scan with. */
const FINEST_IN_SINGLE = 1e-4;

export function kmeansWork({ rows, columns }: Matrix, k: number, starts: number): number {
  return rows * (columns + 4) * (Math.min(k, rows) + 1) * starts * PASSES_PER_START;
}

export const preparePoints = sharedTask("preparePoints", ({ rows, columns }) => 30 * rows * columns);

export const fitKMeans = sharedJob({
  work: (data: Matrix, _scale: boolean, { k, nstart }: KMeansSettings) =>
    kmeansWork(data, k, nstart + Math.min(k, 100)),
  async run(job, data, scale, settings): Promise<KMeansFit> {
    const { points, pointOf } = await preparePoints(job.signal, data, scale);
    if (settings.k > points.rows) throw tooManyClusters(settings.k, points.rows);
    let solution = await search(job, points, settings, true);
    if (solution.total < FINEST_IN_SINGLE * data.rows * points.columns && settings.k < points.rows) {
      solution = await search(job, points, settings, false);
    }
    const codes = new Int32Array(data.rows);
    for (let i = 0; i < data.rows; i++) codes[i] = solution.labels[pointOf[i]];
    let description: Description | undefined;
    return { codes, solution, describe: () => (description ??= describeClusters(data, codes, settings.k, scale)) };
  },
});

async function search(job: Job, points: Points, settings: KMeansSettings, single: boolean): Promise<Solution> {
  // With one cluster every start is the same.
  const runs = split(settings.k === 1 ? 1 : settings.nstart, job.parts);
  const found = await Promise.all(runs.map(([from, to]) => job.run("runStarts", points, settings, single, from, to)));
  const best = finalists(found.flatMap((run) => run.best));
  const rugged = isRugged(
    found.flatMap((run) => run.totals),
    best[0].total,
  );
  const close = best.filter(({ total }) => total <= CLOSE * best[0].total);
  return finalists(
    await Promise.all(close.map((start) => job.run("polish", points, settings, single, rugged, start))),
  )[0];
}

export const lloydSteps = sharedTask("lloydSteps", (data, start) => {
  const [k, toChoose] = typeof start === "number" ? [start, (data.rows ** 2 * data.columns) / 2] : [start.rows, 0];
  // Taking the means costs as much as measuring some ten more centres.
  return toChoose + kmeansWork(data, k + 10, MOST_STEPS / PASSES_PER_START);
});
