// Eigenvalues and eigenvectors of a symmetric tridiagonal matrix by Cuppen's divide and conquer, made stable as by Gu
// and Eisenstat (1995). The matrix is torn into two halves and a rank-one term zzᵀ; the halves are solved, then merged.

import { addDouble, double, integer, setDouble, setInteger } from "../arrays";
import { multiplyLines } from "./multiply";
import { findRoot } from "./secular";
import { dot, rotate, scaleBy } from "../vectors";

// In which half of a merge an eigenvector has elements other than 0.
const FIRST = 0;
const BOTH = 1;
const SECOND = 2;
/** Deflated: it is already an eigenvector of the merged matrix. */
const SETTLED = 3;

const TOLERANCE = 2 * f64.EPSILON;
/** Keeps the fourth powers of gaps from underflowing. The largest element is about 1. */
const LEAST_TOLERANCE = 1e-40;

/** The working memory. A merge numbers its rows from 0. */
@unmanaged
class Merger {
  /** By row: the rank-one term's element, and FIRST, BOTH, SECOND or SETTLED. */
  z: usize;
  kinds: usize;
  /** By row: its place once the rows are grouped by kind. */
  slots: usize;
  /** The rows by ascending eigenvalue; after deflation, only the unsettled ones. */
  order: usize;
  /** In that order. */
  poles: usize;
  weights: usize;
  /** By slot: the eigenvalues and the old eigenvectors. */
  merged: usize;
  grouped: usize;
  /** A row for each root: its gaps to the poles, and then its eigenvector in terms of the old ones. */
  mixing: usize;
  spare: usize;

  constructor(readonly n: usize) {
    this.z = heap.alloc(n << 3);
    this.kinds = heap.alloc(n << 2);
    this.slots = heap.alloc(n << 2);
    this.order = heap.alloc(n << 2);
    this.poles = heap.alloc(n << 3);
    this.weights = heap.alloc(n << 3);
    this.merged = heap.alloc(n << 3);
    this.grouped = heap.alloc((n * n) << 3);
    this.mixing = heap.alloc((n * n) << 3);
    this.spare = heap.alloc(n << 3);
  }

  solve(values: usize, beside: usize, vectors: usize, size: usize, from: usize, to: usize): void {
    if (size == 1) return setDouble(vectors, 0, 1);
    const half = size >> 1;
    const coupling = double(beside, half);
    const root = sqrt(abs(coupling));
    addDouble(values, half - 1, -abs(coupling));
    addDouble(values, half, -abs(coupling));
    this.solve(values, beside, vectors, half, 0, half);
    const rest = size - half;
    this.solve(values + (half << 3), beside + (half << 3), vectors + ((half * (this.n + 1)) << 3), rest, 0, rest);

    for (let r: usize = 0; r < size; r++) {
      const row = vectors + ((r * this.n) << 3);
      setDouble(this.z, r, r < half ? root * double(row, half - 1) : copysign(root, coupling) * double(row, half));
      setInteger(this.kinds, r, r < half ? FIRST : SECOND);
    }
    this.sort(values, size);
    const count = this.deflate(values, vectors, size, 2 * abs(coupling));
    if (count > 0) this.merge(values, vectors, size, count, min(from, count), min(to, count));
  }

  private sort(values: usize, size: usize): void {
    for (let r: usize = 0; r < size; r++) {
      let at = r;
      for (; at > 0 && double(values, integer(this.order, at - 1)) > double(values, r); at--) {
        setInteger(this.order, at, integer(this.order, at - 1));
      }
      setInteger(this.order, at, <i32>r);
    }
  }

  /** Settles rows that the term, of size `norm`, hardly touches, and one of any two with equal eigenvalues. Counts the rest. */
  private deflate(values: usize, vectors: usize, size: usize, norm: f64): usize {
    const z = this.z;
    const largest = max(-double(values, integer(this.order, 0)), double(values, integer(this.order, size - 1)));
    const tolerance = max(TOLERANCE * max(largest, norm), LEAST_TOLERANCE);
    let count: usize = 0;
    for (let at: usize = 0; at < size; at++) {
      const r = integer(this.order, at);
      if (sqrt(norm) * abs(double(z, r)) <= tolerance) {
        setInteger(this.kinds, r, SETTLED);
        continue;
      }
      if (count > 0 && this.absorb(values, vectors, size, integer(this.order, count - 1), r, tolerance)) count--;
      setInteger(this.order, count++, r);
    }
    return count;
  }

  /** Rotates all of row q's z into row r, if their eigenvalues are near enough for that to do no harm. */
  private absorb(values: usize, vectors: usize, size: usize, q: usize, r: usize, tolerance: f64): bool {
    const z = this.z;
    const length = sqrt(double(z, q) * double(z, q) + double(z, r) * double(z, r));
    const cosine = double(z, r) / length;
    const sine = double(z, q) / length;
    const gap = double(values, r) - double(values, q);
    if (abs(gap * cosine * sine) > tolerance) return false;

    rotate(vectors + ((r * this.n) << 3), vectors + ((q * this.n) << 3), size, cosine, sine);
    addDouble(values, q, gap * sine * sine);
    addDouble(values, r, -gap * sine * sine);
    setDouble(z, r, length);
    if (integer(this.kinds, q) != integer(this.kinds, r)) setInteger(this.kinds, r, BOTH);
    setInteger(this.kinds, q, SETTLED);
    return true;
  }

  private merge(values: usize, vectors: usize, size: usize, count: usize, from: usize, to: usize): void {
    const n = this.n;
    const startOfBoth = this.group(values, vectors, size, FIRST, 0);
    const startOfSecond = this.group(values, vectors, size, BOTH, startOfBoth);
    this.group(values, vectors, size, SECOND, startOfSecond);
    this.group(values, vectors, size, SETTLED, count);
    this.findMixing(values, count);
    memory.copy(values, this.merged, size << 3);

    for (let i = from; i < to; i++) this.writeVector(this.mixing + ((i * count) << 3), count);

    // Each half of the new vectors comes only from the old ones that are not 0 there.
    const half = size >> 1;
    const rows = to - from;
    const mixing = this.mixing + ((from * count) << 3);
    const grouped = this.grouped;
    const out = vectors + ((from * n) << 3);
    multiplyLines(rows, half, startOfSecond, mixing, count, 1, grouped, 1, size, out, n, size);
    const later = mixing + (startOfBoth << 3);
    const old = grouped + ((startOfBoth * size + half) << 3);
    multiplyLines(rows, size - half, count - startOfBoth, later, count, 1, old, 1, size, out + (half << 3), n, size);
    for (let r = count; r < size; r++) memory.copy(vectors + ((r * n) << 3), grouped + ((r * size) << 3), size << 3);
  }

  /** Copies the rows of one kind to the slots from `slot` on, and gives the next free one. */
  private group(values: usize, vectors: usize, size: usize, kind: i32, slot: usize): usize {
    for (let r: usize = 0; r < size; r++) {
      if (integer(this.kinds, r) != kind) continue;
      memory.copy(this.grouped + ((slot * size) << 3), vectors + ((r * this.n) << 3), size << 3);
      setDouble(this.merged, slot, double(values, r));
      setInteger(this.slots, r, <i32>slot);
      slot++;
    }
    return slot;
  }

  private findMixing(values: usize, count: usize): void {
    const poles = this.poles;
    const weights = this.weights;
    for (let j: usize = 0; j < count; j++) {
      const r = integer(this.order, j);
      setDouble(poles, j, double(values, r));
      setDouble(weights, j, double(this.z, r) * double(this.z, r));
    }
    for (let i: usize = 0; i < count; i++) {
      setDouble(this.merged, i, findRoot(poles, weights, count, i, this.mixing + ((i * count) << 3)));
    }

    // The z for which the computed roots are exact (Löwner) is the one that gives orthogonal eigenvectors.
    for (let j: usize = 0; j < count; j++) setDouble(weights, j, 1);
    for (let i: usize = 0; i < count; i++) {
      for (let j: usize = 0; j < count; j++) {
        const distance = i == j ? -1 : double(poles, j) - double(poles, i);
        setDouble(weights, j, double(weights, j) * (double(this.mixing, i * count + j) / distance));
      }
    }
    for (let j: usize = 0; j < count; j++) {
      setDouble(weights, j, copysign(sqrt(double(weights, j)), double(this.z, integer(this.order, j))));
    }
  }

  private writeVector(gaps: usize, count: usize): void {
    const vector = this.spare;
    for (let j: usize = 0; j < count; j++) {
      setDouble(vector, integer(this.slots, integer(this.order, j)), double(this.weights, j) / double(gaps, j));
    }
    scaleBy(vector, 1 / sqrt(dot(vector, vector, count)), count);
    memory.copy(gaps, vector, count << 3);
  }
}

/**
 * `values` holds the diagonal and `beside[i]` the element left of it. They give way to the eigenvalues, in no
 * particular order, whose eigenvectors are the rows of `vectors`. Only the rows from `from` up to `to` are finished.
 */
export function solveTridiagonal(values: usize, beside: usize, vectors: usize, n: usize, from: usize, to: usize): void {
  memory.fill(vectors, 0, (n * n) << 3);
  new Merger(n).solve(values, beside, vectors, n, from, to);
}
