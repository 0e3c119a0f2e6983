import { columnOf, type Matrix, rowOf } from "../matrix";
import { randomStream, shuffle } from "../random";
import { argMax, indices, sum } from "../sequence";
import { rowOrder } from "../sort-rows";
import { BETTER, bestCategorySplit, bestNumberSplit, type Candidate } from "./splits";
import { classOf, goesLeft, type Split, type TreeNode } from "./tree";

export interface Training {
  readonly data: Matrix;
  /** For each variable, its number of levels, or 0 if it is a number. */
  readonly levels: readonly number[];
  /** Each row's class, from 0. */
  readonly classes: Int32Array;
  readonly classCount: number;
}

export interface TreeSettings {
  readonly cp: number;
  readonly minsplit: number;
  readonly minbucket: number;
  readonly maxdepth: number;
}

/** A subtree, with what pruning needs to know of it. */
interface Grown {
  readonly node: TreeNode;
  readonly errors: number;
  readonly splits: number;
  /** The errors that it saves for each split. */
  readonly worth: number;
}

/** For each variable, a node's row numbers in ascending order of that variable. */
type Orders = readonly Int32Array[];

export function growTree(training: Training, settings: TreeSettings): TreeNode {
  const columns = columnsOf(training.data);
  return grow(training, settings, columns, columns.map(orderOf));
}

/** How many rows of the folds `from` up to `to` are predicted rightly by a tree grown on the other folds. */
export function crossValidate(
  training: Training,
  settings: TreeSettings,
  folds: number,
  seed: number,
  from: number,
  to: number,
): number {
  const { data, classes } = training;
  // Dealt class by class from the sorted rows, so that the folds are alike and the table's order cannot matter.
  const byClass = (a: number, b: number): number => classes[a] - classes[b];
  const dealt = shuffle([...rowOrder(data)].sort(byClass), randomStream(seed)).sort(byClass);
  const foldOf = new Int32Array(data.rows);
  dealt.forEach((row, at) => (foldOf[row] = at % folds));

  const columns = columnsOf(data);
  const orders = columns.map(orderOf);
  const spare = new Int32Array(data.rows);
  let correct = 0;
  for (let fold = from; fold < to; fold++) {
    const held = Uint8Array.from(foldOf, (other) => Number(other === fold));
    const tree = grow(
      training,
      settings,
      columns,
      orders.map((order) => partition(order.slice(), held, spare)[1]),
    );
    for (let i = 0; i < data.rows; i++) if (held[i] && classOf(tree, rowOf(data, i)) === classes[i]) correct++;
  }
  return correct;
}

function columnsOf(data: Matrix): Float64Array[] {
  return indices(data.columns).map((j) => columnOf(data, j));
}

function orderOf(values: Float64Array): Int32Array {
  return rowOrder({ rows: values.length, columns: 1, values });
}

/** Moves the marked rows before the others, each in their old order. In place, or a deep tree would hold a copy per level. */
function partition(order: Int32Array, marked: Uint8Array, spare: Int32Array): [Int32Array, Int32Array] {
  let count = 0;
  for (let at = 0; at < order.length; at++) {
    const row = order[at];
    order[count] = spare[at - count] = row;
    count += marked[row];
  }
  order.set(spare.subarray(0, order.length - count), count);
  return [order.subarray(0, count), order.subarray(count)];
}

/** Breiman's recursive partitioning, pruned as rpart does it: a split stays if it saves more than cp × the root's errors. */
function grow(training: Training, settings: TreeSettings, columns: readonly Float64Array[], all: Orders): TreeNode {
  const { levels, classes, classCount } = training;
  const isLeft = new Uint8Array(classes.length);
  const spare = new Int32Array(classes.length);
  const countsOf = (rows: Int32Array): Float64Array => {
    const counts = new Float64Array(classCount);
    for (const row of rows) counts[classes[row]]++;
    return counts;
  };
  const rootCounts = countsOf(all[0]);
  const price = settings.cp * (all[0].length - rootCounts[argMax(rootCounts)]);

  function bestSplit(orders: Orders, counts: Float64Array): Split | undefined {
    let best: Partial<Candidate> = { purity: sum(counts.map((count) => count * count)) / orders[0].length };
    orders.forEach((sorted, variable) => {
      const cases = { variable, sorted, values: columns[variable], classes, counts, minbucket: settings.minbucket };
      const found = levels[variable] ? bestCategorySplit(cases, levels[variable]) : bestNumberSplit(cases);
      if (found && found.purity > best.purity! * BETTER) best = found;
    });
    return best.split;
  }

  /** No subtree here can be worth more than `ceiling`, so growth stops early when that is below the price. */
  function subtree(orders: Orders, depth: number, ceiling: number): Grown {
    const counts = countsOf(orders[0]);
    const prediction = argMax(counts);
    const node = { rows: orders[0].length, prediction, correct: counts[prediction] };
    const leaf = { node, errors: errorsAt(node), splits: 0, worth: price };
    const hope = Math.min(leaf.errors, ceiling);
    const split =
      node.rows >= settings.minsplit && hope > price && depth < settings.maxdepth && bestSplit(orders, counts);
    if (!split) return leaf;

    for (const row of orders[0]) isLeft[row] = Number(goesLeft(split, columns[split.variable][row]));
    const halves = orders.map((order) => partition(order, isLeft, spare));
    const meanClass = (side: number): number =>
      sum(halves[0][side].map((row) => classes[row])) / halves[0][side].length;
    // rpart grows the side with the lower classes first, and what it finds there limits the other side.
    const firstSide = meanClass(0) < meanClass(1) ? 0 : 1;
    const first = subtree(
      halves.map((half) => half[firstSide]),
      depth + 1,
      hope - price,
    );
    const saved = Math.max((leaf.errors - first.errors) / (first.splits + 1), leaf.errors - errorsAt(first.node));
    const second = subtree(
      halves.map((half) => half[1 - firstSide]),
      depth + 1,
      Math.min(saved, ceiling) - price,
    );

    const joined = weigh(leaf.errors, first, second);
    const [left, right] = firstSide === 0 ? [first.node, second.node] : [second.node, first.node];
    return joined.worth > price
      ? { ...joined, node: { ...node, branch: { split, left, right } } }
      : { ...leaf, worth: joined.worth };
  }
  return subtree(all, 0, Infinity).node;
}

function errorsAt({ rows, correct }: TreeNode): number {
  return rows - correct;
}

/** A node's worth, counting as leaves the children that would be pruned before it, the weaker first. */
function weigh(errorsAsLeaf: number, first: Grown, second: Grown): Omit<Grown, "node"> {
  let errors = first.errors + second.errors;
  let splits = first.splits + second.splits + 1;
  for (const child of second.worth > first.worth ? [first, second] : [second, first]) {
    if ((errorsAsLeaf - errors) / splits <= child.worth) break;
    errors += errorsAt(child.node) - child.errors;
    splits -= child.splits;
  }
  return { errors, splits, worth: (errorsAsLeaf - errors) / splits };
}
