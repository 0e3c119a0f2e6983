// Matrix products after Goto and van de Geijn: both factors are packed into panels of four lines, which stay in the
// caches while a 4 × 4 tile of the result adds up in registers. An element's terms are always added in the same order,
// so splitting a product by rows changes no bit of it.

import { double, setDouble } from "../arrays";
import { addProduct } from "../vectors";

const DEPTH: usize = 256;
const WIDTH: usize = 128;
const LEFT = memory.data(4 * 256 * 8, 64);
const RIGHT = memory.data(128 * 256 * 8, 64);
const EDGE = memory.data(4 * 4 * 8, 64);

/**
 * c[i][j] = Σ a[i][k] × b[j][k], where line i of `a` starts at element i × aLine and goes on in steps of aStep, and
 * likewise `b`; `c` is row-major. Elements with j > i + reach may be left as they are.
 */
export function multiplyLines(
  rows: usize,
  columns: usize,
  length: usize,
  a: usize,
  aLine: usize,
  aStep: usize,
  b: usize,
  bLine: usize,
  bStep: usize,
  c: usize,
  cRow: usize,
  reach: usize,
): void {
  if (length == 0) for (let i: usize = 0; i < rows; i++) memory.fill(c + ((i * cRow) << 3), 0, columns << 3);
  for (let left: usize = 0; left < columns; left += WIDTH) {
    const right = min(columns, left + WIDTH);
    for (let k: usize = 0; k < length; k += DEPTH) {
      const depth = min(DEPTH, length - k);
      for (let j = left; j < right; j += 4) {
        pack(RIGHT + (((j - left) * depth) << 3), b + ((j * bLine + k * bStep) << 3), bLine, bStep, right - j, depth);
      }
      for (let i: usize = 0; i < rows; i += 4) {
        const end = min(right, i + 4 + reach);
        if (end <= left) continue;
        pack(LEFT, a + ((i * aLine + k * aStep) << 3), aLine, aStep, rows - i, depth);
        for (let j = left; j < end; j += 4) {
          const panel = RIGHT + (((j - left) * depth) << 3);
          const corner = c + ((i * cRow + j) << 3);
          if (i + 4 <= rows && j + 4 <= right) addTile(panel, depth, corner, cRow << 3, k == 0);
          else addEdge(panel, depth, corner, cRow, min(4, rows - i), min(4, right - j), k == 0);
        }
      }
    }
  }
}

/** Interleaves the next four of the remaining lines. The last one stands in for any that are lacking. */
function pack(panel: usize, from: usize, line: usize, step: usize, remaining: usize, depth: usize): void {
  const end = panel + (depth << 5);
  if (line == 1 && remaining >= 4) {
    for (; panel < end; panel += 32, from += step << 3) {
      v128.store(panel, v128.load(from));
      v128.store(panel, v128.load(from, 16), 16);
    }
    return;
  }
  const second = (min(1, remaining - 1) * line) << 3;
  const third = (min(2, remaining - 1) * line) << 3;
  const fourth = (min(3, remaining - 1) * line) << 3;
  for (; panel < end; panel += 32, from += step << 3) {
    v128.store(panel, f64x2(load<f64>(from), load<f64>(from + second)));
    v128.store(panel, f64x2(load<f64>(from + third), load<f64>(from + fourth)), 16);
  }
}

function addTile(panel: usize, depth: usize, corner: usize, rowBytes: usize, isFirst: bool): void {
  let low0 = f64x2.splat(0);
  let low1 = low0;
  let low2 = low0;
  let low3 = low0;
  let high0 = low0;
  let high1 = low0;
  let high2 = low0;
  let high3 = low0;
  let left = LEFT;
  const end = LEFT + (depth << 5);
  do {
    const low = v128.load(panel);
    const high = v128.load(panel, 16);
    let value = v128.load64_splat(left);
    low0 = addProduct(low0, value, low);
    high0 = addProduct(high0, value, high);
    value = v128.load64_splat(left, 8);
    low1 = addProduct(low1, value, low);
    high1 = addProduct(high1, value, high);
    value = v128.load64_splat(left, 16);
    low2 = addProduct(low2, value, low);
    high2 = addProduct(high2, value, high);
    value = v128.load64_splat(left, 24);
    low3 = addProduct(low3, value, low);
    high3 = addProduct(high3, value, high);
    left += 32;
    panel += 32;
  } while (left != end);
  addFour(corner, low0, high0, isFirst);
  addFour(corner + rowBytes, low1, high1, isFirst);
  addFour(corner + 2 * rowBytes, low2, high2, isFirst);
  addFour(corner + 3 * rowBytes, low3, high3, isFirst);
}

function addFour(row: usize, low: v128, high: v128, isFirst: bool): void {
  v128.store(row, isFirst ? low : f64x2.add(v128.load(row), low));
  v128.store(row, isFirst ? high : f64x2.add(v128.load(row, 16), high), 16);
}

/** A tile that overhangs the result. */
function addEdge(
  panel: usize,
  depth: usize,
  corner: usize,
  cRow: usize,
  rows: usize,
  columns: usize,
  isFirst: bool,
): void {
  addTile(panel, depth, EDGE, 32, true);
  for (let i: usize = 0; i < rows; i++) {
    for (let j: usize = 0; j < columns; j++) {
      setDouble(corner, i * cRow + j, (isFirst ? 0 : double(corner, i * cRow + j)) + double(EDGE, 4 * i + j));
    }
  }
}
