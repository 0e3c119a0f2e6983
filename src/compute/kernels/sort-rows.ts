import { double, integer, setDouble, setInteger } from "./arrays";

/**
 * The row numbers in ascending order of the first variable, then the next: a merge sort that carries each row's first
 * value along, so that it seldom has to look at the rows.
 */
export function sortRows(rows: usize, count: usize, columns: usize): usize {
  let ids = heap.alloc(count * 4);
  let keys = heap.alloc(count * 8);
  let otherIds = heap.alloc(count * 4);
  let otherKeys = heap.alloc(count * 8);
  for (let i: usize = 0; i < count; i++) {
    setInteger(ids, i, <i32>i);
    setDouble(keys, i, double(rows, i * columns));
  }
  for (let run: usize = 1; run < count; run *= 2) {
    for (let from: usize = 0; from < count; from += 2 * run) {
      merge(rows, columns, ids, keys, otherIds, otherKeys, from, min(from + run, count), min(from + 2 * run, count));
    }
    const sortedIds = otherIds;
    const sortedKeys = otherKeys;
    otherIds = ids;
    otherKeys = keys;
    ids = sortedIds;
    keys = sortedKeys;
  }
  return ids;
}

function merge(
  rows: usize,
  columns: usize,
  ids: usize,
  keys: usize,
  toIds: usize,
  toKeys: usize,
  from: usize,
  middle: usize,
  end: usize,
): void {
  let left = from;
  let right = middle;
  let to = from;
  for (; left < middle && right < end; to++) {
    let takeRight = double(keys, right) < double(keys, left);
    if (double(keys, right) == double(keys, left)) {
      takeRight = comesBefore(
        rows + <usize>integer(ids, right) * columns * 8,
        rows + <usize>integer(ids, left) * columns * 8,
        columns,
      );
    }
    const taken = select<usize>(right, left, takeRight);
    setInteger(toIds, to, integer(ids, taken));
    setDouble(toKeys, to, double(keys, taken));
    right += <usize>takeRight;
    left += <usize>!takeRight;
  }
  for (let rest = left < middle ? left : right; to < end; to++, rest++) {
    setInteger(toIds, to, integer(ids, rest));
    setDouble(toKeys, to, double(keys, rest));
  }
}

function comesBefore(a: usize, b: usize, columns: usize): bool {
  let j: usize = 0;
  while (j < columns - 1 && double(a, j) == double(b, j)) j++;
  return double(a, j) < double(b, j);
}
