// Passes over a row-major table.

import { addDouble, double, integer, setDouble } from "../arrays";
import { addProduct } from "../vectors";

/** Adds each column's differences from its origin to `sums`, and their squares to `squares`. */
export function addGaps(table: usize, rows: usize, columns: usize, origins: usize, sums: usize, squares: usize): void {
  const last = columns - 1;
  for (const end = table + ((rows * columns) << 3); table < end; table += columns << 3) {
    for (let at: usize = 0; at < last << 3; at += 16) {
      const gaps = f64x2.sub(v128.load(table + at), v128.load(origins + at));
      v128.store(sums + at, f64x2.add(v128.load(sums + at), gaps));
      v128.store(squares + at, addProduct(v128.load(squares + at), gaps, gaps));
    }
    if (columns & 1) {
      const gap = double(table, last) - double(origins, last);
      addDouble(sums, last, gap);
      addDouble(squares, last, gap * gap);
    }
  }
}

/** ((value − origin) − shift) × factor, in place. */
export function centreColumns(
  table: usize,
  rows: usize,
  columns: usize,
  origins: usize,
  shifts: usize,
  factors: usize,
): void {
  const last = columns - 1;
  for (const end = table + ((rows * columns) << 3); table < end; table += columns << 3) {
    for (let at: usize = 0; at < last << 3; at += 16) {
      const gaps = f64x2.sub(f64x2.sub(v128.load(table + at), v128.load(origins + at)), v128.load(shifts + at));
      v128.store(table + at, f64x2.mul(gaps, v128.load(factors + at)));
    }
    if (columns & 1) {
      setDouble(
        table,
        last,
        (double(table, last) - double(origins, last) - double(shifts, last)) * double(factors, last),
      );
    }
  }
}

/** Closes the table up, in place, to the `count` columns numbered in ascending order at `kept`. */
export function keepColumns(table: usize, rows: usize, columns: usize, kept: usize, count: usize): void {
  for (let i: usize = 0, to = table; i < rows; i++, table += columns << 3, to += count << 3) {
    for (let j: usize = 0; j < count; j++) setDouble(to, j, double(table, integer(kept, j)));
  }
}

/** Writes the `count` lines numbered at `picked`, each times its factor, as the columns of a table `width` wide. */
export function linesToColumns(
  lines: usize,
  length: usize,
  picked: usize,
  factors: usize,
  count: usize,
  table: usize,
  width: usize,
): void {
  // Strips of 64 rows keep what is written in the cache.
  for (let top: usize = 0; top < length; top += 64) {
    const bottom = min(length, top + 64);
    for (let c: usize = 0; c < count; c++) {
      const line = lines + ((<usize>integer(picked, c) * length) << 3);
      const factor = double(factors, c);
      for (let i = top, to = table + ((top * width + c) << 3); i < bottom; i++, to += width << 3) {
        store<f64>(to, factor * double(line, i));
      }
    }
  }
}
