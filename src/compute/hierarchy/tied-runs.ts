import type { Forest, Run, Span } from "./forest";
import type { SpanningTree } from "./spanning-tree";

/**
 * Merges adjoining runs that join at one height, in R's order: the lowest absorbs, one at a time, the lowest of those that
 * it touches. The spanning tree has only some of the touching pairs, so they are searched for. No pair of points is
 * compared twice, and the largest run is never gone through point by point. `runs` is sorted by name.
 */
export function mergeTied(runs: readonly Run[], height: number, spanning: SpanningTree, forest: Forest): void {
  const largest = runs.reduce((a, b) => (b.to - b.from > a.to - a.from ? b : a));
  const itemsOf = ({ from, to }: Run): Int32Array => spanning.order.subarray(from, to);
  const rankOf = ranksOf(runs, largest, itemsOf);

  // The slots whose items nothing absorbed has touched yet.
  const middle: Span = { from: largest.from, to: largest.to };
  const sides: Span[] = [
    { from: runs.reduce((from, run) => Math.min(from, run.from), largest.from), to: largest.from },
    { from: largest.to, to: runs.reduce((to, run) => Math.max(to, run.to), largest.to) },
  ];
  const spans = [...sides, middle];
  const close = (item: number): void => {
    for (const span of spans) if (spanning.holds(span, item)) spanning.remove(span, item);
  };

  function touchedBySmall(run: Run): number[] {
    const touched: number[] = [];
    itemsOf(run).forEach(close);
    for (const item of itemsOf(run)) {
      if (spanning.isDuplicate(item)) continue;
      for (const span of spans) {
        if (span.from === span.to) continue;
        for (const other of spanning.within(item, height, span)) {
          spanning.remove(span, other);
          if (!spanning.isDuplicate(other)) touched.push(other);
        }
      }
    }
    return touched;
  }

  function touchedByLargest(): number[] {
    const open = runs.flatMap((run) => (run === largest ? [] : [...itemsOf(run)]));
    const touched = open.filter(
      (item) =>
        !spanning.isDuplicate(item) &&
        sides.some((side) => spanning.holds(side, item)) &&
        spanning.within(item, height, largest, 1).length > 0,
    );
    touched.forEach(close);
    return touched;
  }

  const waiting = new Uint8Array(runs.length);
  let lowest = 1;
  for (let rank = 0, absorbed = 1; absorbed < runs.length; absorbed++) {
    if (runs[rank] === largest || waiting[rankOf(itemsOf(largest)[0])]) middle.to = middle.from;
    const touched = runs[rank] === largest ? touchedByLargest() : touchedBySmall(runs[rank]);
    for (const other of touched.map(rankOf)) {
      waiting[other] = 1;
      lowest = Math.min(lowest, other);
    }
    lowest = waiting.indexOf(1, lowest);
    const hasChoice = absorbed === 1 && waiting.includes(1, lowest + 1);
    rank = hasChoice ? rankOf(forest.rememberedNeighbour(runs[0], touched)) : lowest;
    waiting[rank] = 0;
    forest.merge(runs[0], runs[rank], height);
  }
}

/** The place among `runs` of the run that holds an item. */
function ranksOf(runs: readonly Run[], largest: Run, itemsOf: (run: Run) => Int32Array): (item: number) => number {
  const ranks = new Map<number, number>();
  runs.forEach((run, rank) => {
    if (run !== largest) for (const item of itemsOf(run)) ranks.set(item, rank);
  });
  const otherwise = runs.indexOf(largest);
  return (item) => ranks.get(item) ?? otherwise;
}
