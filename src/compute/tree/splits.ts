import { indices, sum } from "../sequence";
import type { Split } from "./tree";

export interface Candidate {
  readonly split: Split;
  /** Σ count² ÷ rows over both sides and all classes, which rises as the Gini impurity falls. */
  readonly purity: number;
}

/** The rows of one node, for one variable. */
export interface Cases {
  readonly variable: number;
  /** Row numbers, in ascending order of the variable. */
  readonly sorted: Int32Array;
  readonly values: Float64Array;
  readonly classes: Int32Array;
  /** The node's rows in each class. */
  readonly counts: Float64Array;
  readonly minbucket: number;
}

/** A later split must be better by more than rounding, so that the first of equals wins. */
export const BETTER = 1 + 1e-13;
/** With three classes or more every subset of the levels is tried, up to this many levels. */
export const MOST_LEVELS_TRIED = 16;

export function bestNumberSplit({
  variable,
  sorted,
  values,
  classes,
  counts,
  minbucket,
}: Cases): Candidate | undefined {
  const left = new Float64Array(counts.length);
  let [leftSquares, rightSquares] = [0, sum(counts.map((count) => count * count))];
  let [purity, best] = [0, 0];
  for (let size = 1; size <= sorted.length - minbucket; size++) {
    const c = classes[sorted[size - 1]];
    leftSquares += 2 * left[c] + 1;
    rightSquares -= 2 * (counts[c] - left[c]++) - 1;
    if (size < minbucket || values[sorted[size - 1]] === values[sorted[size]]) continue;
    const here = leftSquares / size + rightSquares / (sorted.length - size);
    if (here > purity * BETTER) [purity, best] = [here, size];
  }
  if (best === 0) return undefined;
  const [below, above] = [values[sorted[best - 1]], values[sorted[best]]];
  const cut = (below + above) / 2 > below ? (below + above) / 2 : above;
  const roundings = indices(14).map((digits) => Number(cut.toPrecision(digits + 4)));
  const shownCut = roundings.find((rounded) => Math.abs(rounded - cut) < (above - below) / 20) ?? cut;
  return { purity, split: { variable, cut, shownCut } };
}

export function bestCategorySplit(cases: Cases, levelCount: number): Candidate | undefined {
  const { variable, sorted, values, classes, counts, minbucket } = cases;
  const tallies = new Map<number, Float64Array>();
  for (const row of sorted) {
    if (!tallies.has(values[row])) tallies.set(values[row], new Float64Array(counts.length));
    tallies.get(values[row])![classes[row]]++;
  }
  const levels = [...tallies.keys()];
  const byLevel = [...tallies.values()];
  let best: { purity: number; size: number; moves: number[] } | undefined;
  for (const moves of routes(byLevel, counts)) {
    const left = new Float64Array(counts.length);
    const isLeft = levels.map(() => false);
    let found: [purity: number, size: number, steps: number] | undefined;
    moves.forEach((at, step) => {
      isLeft[at] = !isLeft[at];
      const sign = isLeft[at] ? 1 : -1;
      const tally = byLevel[at];
      let [size, leftSquares, rightSquares] = [0, 0, 0];
      for (let c = 0; c < counts.length; c++) {
        size += left[c] += sign * tally[c];
        leftSquares += left[c] * left[c];
        rightSquares += (counts[c] - left[c]) * (counts[c] - left[c]);
      }
      if (size < minbucket || sorted.length - size < minbucket) return;
      const purity = leftSquares / size + rightSquares / (sorted.length - size);
      if (purity > (found?.[0] ?? best?.purity ?? 0) * BETTER) found = [purity, size, step + 1];
    });
    if (found) best = { purity: found[0], size: found[1], moves: moves.slice(0, found[2]) };
  }
  if (!best) return undefined;
  const goesLeft = new Array<boolean>(levelCount).fill(2 * best.size >= sorted.length);
  for (const level of levels) goesLeft[level] = false;
  for (const at of best.moves) goesLeft[levels[at]] = !goesLeft[levels[at]];
  return { purity: best.purity, split: { variable, goesLeft } };
}

/** Ways to move the levels across one at a time, such that the best split comes up on the way. */
function routes(tallies: readonly Float64Array[], counts: Float64Array): number[][] {
  if (counts.length > 2 && tallies.length <= MOST_LEVELS_TRIED) {
    // A Gray code: step i moves the level of i's lowest set bit.
    return [indices(2 ** (tallies.length - 1) - 1).map((i) => 31 - Math.clz32((i + 1) & ~i))];
  }
  // For two classes the order by one class's share holds the best split (Breiman et al., 1984). For more it is a good guess.
  const sizes = tallies.map(sum);
  return indices(counts.length > 2 ? counts.length : 1).map((c) => {
    const shares = tallies.map((tally, at) => tally[c] / sizes[at]);
    return indices(tallies.length).sort((a, b) => shares[a] - shares[b]);
  });
}
