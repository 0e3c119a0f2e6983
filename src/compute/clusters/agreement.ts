/** Hubert and Arabie (1985): 1 for the same grouping under any labels, about 0 for unrelated ones. */
export function adjustedRand(first: Int32Array, second: Int32Array): number {
  const rows = first.length;
  const both = pairsWithin(Array.from(first, (code, i) => code * rows + second[i]));
  const [inFirst, inSecond] = [pairsWithin(first), pairsWithin(second)];
  // Also covers one group against one group, where the formula is 0 / 0.
  if (both === inFirst && both === inSecond) return 1;
  const expected = (inFirst * inSecond) / ((rows * (rows - 1)) / 2);
  return (both - expected) / ((inFirst + inSecond) / 2 - expected);
}

function pairsWithin(codes: Iterable<number>): number {
  const counts = new Map<number, number>();
  let pairs = 0;
  for (const code of codes) {
    const count = counts.get(code) ?? 0;
    pairs += count;
    counts.set(code, count + 1);
  }
  return pairs;
}
