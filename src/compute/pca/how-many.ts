// Rules for how many components to keep. Each takes all of them.

import { elbowOf } from "../elbow";
import { type Axes, cumulativeShares } from "./axes";

/** Figures that differ by less than this share are equal but for rounding. */
const SLACK = 1e-12;
const CHANCE_QUANTILE = 0.95;

/** The fewest that reach a share of the total variance. */
export function countForShare(axes: Axes, share: number): number {
  return 1 + cumulativeShares(axes).findIndex((reached) => reached >= share * (1 - SLACK));
}

/** Those whose variance is above the mean variance of the variables. */
export function countByKaiser({ shares, spreads }: Axes): number {
  return shares.filter((share) => share * spreads.length > 1 + SLACK).length;
}

/** Those before the bend of the scree plot (Cattell), and at least one. */
export function countByElbow({ shares }: Axes): number {
  return Math.max(1, elbowOf(shares));
}

/** The leading ones that are larger than the same component is in 95% of the shuffled tables. */
export function countAboveChance({ deviations }: Axes, shuffled: readonly Float64Array[]): number {
  const beatsChance = (deviation: number, c: number): boolean =>
    shuffled.filter((chance) => deviation > chance[c] * (1 + SLACK)).length >= CHANCE_QUANTILE * shuffled.length;
  const failing = deviations.findIndex((deviation, c) => !beatsChance(deviation, c));
  return failing < 0 ? deviations.length : failing;
}
