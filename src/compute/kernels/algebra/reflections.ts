// Householder's reduction of a symmetric matrix to tridiagonal form, from the last row up, and the way back. Only the
// lower triangle is used. Row i ends up holding the vector u of its reflection I − uuᵀ: i elements, then a 0.

import { addDouble, double, setDouble } from "../arrays";
import { addMultiple, addProduct, dot, laneSum, scaleBy } from "../vectors";

/** A sum of squares that counts as 0 in a matrix whose largest element is about 1. */
const NEGLIGIBLE = 1e-200;

/**
 * Reduces row i; `beside[i]` is what then couples it to row i − 1. Each reflection changes the rest of the matrix by
 * −vwᵀ − wvᵀ. That change is left pending, so that one pass can both make it and multiply by the next vector:
 * `v` and `w` are those of the row below (zeros at first), and `next` receives this row's w.
 */
export function reduceRow(
  a: usize,
  n: usize,
  i: usize,
  v: usize,
  w: usize,
  next: usize,
  diagonal: usize,
  beside: usize,
): void {
  const u = a + ((i * n) << 3);
  updateRow(u, i, v, w);
  setDouble(diagonal, i, double(u, i));
  setDouble(u, i, 0);
  if (i == 0) return;
  setDouble(beside, i, makeReflection(u, i));

  memory.fill(next, 0, i << 3);
  for (let r: usize = 0; r + 1 < i; r += 2) sweepPair(a + ((r * n) << 3), n, r, v, w, u, next);
  if (i & 1) {
    const last = u - (n << 3);
    updateRow(last, i - 1, v, w);
    addMultiple(next, double(u, i - 1), last, i - 1);
    addDouble(next, i - 1, dot(last, u, i));
  }
  addMultiple(next, -0.5 * dot(u, next, i), u, i);
}

function updateRow(row: usize, r: usize, v: usize, w: usize): void {
  addMultiple(row, -double(v, r), w, r + 1);
  addMultiple(row, -double(w, r), v, r + 1);
}

/** Replaces x by the u that reflects it onto its last axis, and gives its coordinate there. */
function makeReflection(x: usize, count: usize): f64 {
  const last = double(x, count - 1);
  const rest = dot(x, x, count - 1);
  if (rest < NEGLIGIBLE) {
    memory.fill(x, 0, count << 3);
    return last;
  }
  const length = copysign(sqrt(rest + last * last), last);
  setDouble(x, count - 1, last + length);
  scaleBy(x, 1 / sqrt(length * (last + length)), count);
  return -length;
}

/** Updates rows r and r + 1, for an even r, and adds their part of the matrix times u to y. */
function sweepPair(upper: usize, n: usize, r: usize, v: usize, w: usize, u: usize, y: usize): void {
  const lower = upper + (n << 3);
  const end = r << 3;
  const v0 = v128.load64_splat(v + end);
  const v1 = v128.load64_splat(v + end, 8);
  const w0 = v128.load64_splat(w + end);
  const w1 = v128.load64_splat(w + end, 8);
  const u0 = v128.load64_splat(u + end);
  const u1 = v128.load64_splat(u + end, 8);
  let total0 = f64x2.splat(0);
  let total1 = total0;
  for (let at: usize = 0; at < end; at += 16) {
    const vs = v128.load(v + at);
    const ws = v128.load(w + at);
    const a0 = f64x2.sub(v128.load(upper + at), addProduct(f64x2.mul(v0, ws), w0, vs));
    v128.store(upper + at, a0);
    const a1 = f64x2.sub(v128.load(lower + at), addProduct(f64x2.mul(v1, ws), w1, vs));
    v128.store(lower + at, a1);
    v128.store(y + at, addProduct(addProduct(v128.load(y + at), a0, u0), a1, u1));
    const us = v128.load(u + at);
    total0 = addProduct(total0, a0, us);
    total1 = addProduct(total1, a1, us);
  }
  const first = updated(upper, r, r, v, w);
  const mixed = updated(lower, r + 1, r, v, w);
  const second = updated(lower, r + 1, r + 1, v, w);
  addDouble(y, r, laneSum(total0) + first * double(u, r) + mixed * double(u, r + 1));
  addDouble(y, r + 1, laneSum(total1) + mixed * double(u, r) + second * double(u, r + 1));
}

function updated(row: usize, r: usize, j: usize, v: usize, w: usize): f64 {
  addDouble(row, j, -(double(v, r) * double(w, j) + double(w, r) * double(v, j)));
  return double(row, j);
}

/**
 * Takes up to eight eigenvectors of the tridiagonal matrix, consecutive rows, to those of the full one, in place.
 * `panel` is room for 8 × n numbers.
 */
export function reflectBack(a: usize, n: usize, vectors: usize, count: usize, panel: usize): void {
  for (let c: usize = 0; c < 8; c++) {
    for (let j: usize = 0; j < n; j++) setDouble(panel, 8 * j + c, c < count ? double(vectors, c * n + j) : 0);
  }
  memory.fill(PRODUCTS, 0, 64);
  for (let i: usize = 0; i < n; i++) reflectPanel(panel, i + 1, a + ((i * n) << 3), a + ((min(i + 1, n - 1) * n) << 3));
  for (let c: usize = 0; c < count; c++) {
    for (let j: usize = 0; j < n; j++) setDouble(vectors, c * n + j, double(panel, 8 * j + c));
  }
}

const PRODUCTS = memory.data(64, 16);

/** Reflects eight vectors in u, given their PRODUCTS with it, and leaves there their products with the next vector. */
function reflectPanel(panel: usize, length: usize, u: usize, next: usize): void {
  const along0 = v128.load(PRODUCTS);
  const along1 = v128.load(PRODUCTS, 16);
  const along2 = v128.load(PRODUCTS, 32);
  const along3 = v128.load(PRODUCTS, 48);
  let total0 = f64x2.splat(0);
  let total1 = total0;
  let total2 = total0;
  let total3 = total0;
  for (let at: usize = 0; at < length << 3; at += 8, panel += 64) {
    const now = v128.load64_splat(u + at);
    const then = v128.load64_splat(next + at);
    const x0 = f64x2.sub(v128.load(panel), f64x2.mul(now, along0));
    v128.store(panel, x0);
    total0 = addProduct(total0, x0, then);
    const x1 = f64x2.sub(v128.load(panel, 16), f64x2.mul(now, along1));
    v128.store(panel, x1, 16);
    total1 = addProduct(total1, x1, then);
    const x2 = f64x2.sub(v128.load(panel, 32), f64x2.mul(now, along2));
    v128.store(panel, x2, 32);
    total2 = addProduct(total2, x2, then);
    const x3 = f64x2.sub(v128.load(panel, 48), f64x2.mul(now, along3));
    v128.store(panel, x3, 48);
    total3 = addProduct(total3, x3, then);
  }
  v128.store(PRODUCTS, total0);
  v128.store(PRODUCTS, total1, 16);
  v128.store(PRODUCTS, total2, 32);
  v128.store(PRODUCTS, total3, 48);
}
