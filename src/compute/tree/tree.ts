/** Rows below the cut go left. `shownCut` has as few digits as will split the known rows the same way. */
export interface NumberSplit {
  readonly variable: number;
  readonly cut: number;
  readonly shownCut: number;
}

/** For each level of a category, whether it goes left. A level that no row had here goes with the majority. */
export interface CategorySplit {
  readonly variable: number;
  readonly goesLeft: readonly boolean[];
}

export type Split = NumberSplit | CategorySplit;

export interface TreeNode {
  readonly rows: number;
  /** The commonest class, the lowest among equals, and how many rows have it. */
  readonly prediction: number;
  readonly correct: number;
  readonly branch?: { readonly split: Split; readonly left: TreeNode; readonly right: TreeNode };
}

/** Undefined for a level that the tree never saw. */
export function goesLeft(split: Split, value: number): boolean | undefined {
  return "cut" in split ? value < split.cut : split.goesLeft[value];
}

/** The class for one row, or NaN if the tree asks about a level that it never saw. */
export function classOf(tree: TreeNode, row: ArrayLike<number>): number {
  let node = tree;
  while (node.branch) {
    const { split, left, right } = node.branch;
    const side = goesLeft(split, row[split.variable]);
    if (side === undefined) return NaN;
    node = side ? left : right;
  }
  return node.prediction;
}
