import type { Matrix } from "../compute/matrix";
import { sharedTask } from "./jobs";

function pcaWork({ rows, columns }: Matrix): number {
  const short = Math.min(rows, columns);
  return 2 * rows * columns * short + 3 * short ** 3;
}

/** All the components, so that one fit serves every formula on the same cells and scale. */
export const sharedPca = sharedTask("fitPca", pcaWork);
