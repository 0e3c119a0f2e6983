import { sum } from "../compute/sequence";
import type { Training, TreeSettings } from "../compute/tree/grow";
import { sharedJob, sharedTask, split } from "./jobs";

function treeWork({ data }: Training): number {
  return 1000 * data.rows * data.columns;
}

export const growTree = sharedTask("growTree", treeWork);

/** The share of rows that a tree grown without them predicts rightly. */
export const treeAccuracy = sharedJob({
  work: (training: Training, _settings: TreeSettings, folds: number, _seed: number) => folds * treeWork(training),
  async run(job, training, settings, folds, seed) {
    const parts = split(folds, job.parts).map(([from, to]) =>
      job.run("crossValidate", training, settings, folds, seed, from, to),
    );
    return sum(await Promise.all(parts)) / training.data.rows;
  },
});
