// ml-matrix's QR iteration has no limit, and never ends on some plain matrices, such as [0 0 −1; 0 0 1; 1 −1 0].
// This one has a limit, and leaves ml-matrix a form on which it has no iterating to do.

import { Problem } from "../../language/problem";
import type { Matrix } from "../matrix";
import { indices } from "../sequence";

/** The matrix is basis × form × basisᵀ. */
export interface Schur {
  /** Upper triangular, but for blocks of 2 × 2 on the diagonal. */
  readonly form: Float64Array[];
  /** Orthogonal. */
  readonly basis: Float64Array[];
}

const MOST_STEPS = 500;
/** After this many steps without a split, and each time again, another shift breaks the cycle. */
const PATIENCE = 10;
/** Beside a smaller number, ml-matrix would not see even 0 as negligible. */
const UNDERFLOW = 1e-290;

/** Francis's double-shift QR method (Golub and Van Loan, 7.5), for a matrix whose largest element is about 1. */
export function schurOf(matrix: Matrix): Schur {
  const { rows: n, values } = matrix;
  const order = triangularOrder(matrix);
  const form = order.map((i) => Float64Array.from(order, (j) => values[i * n + j]));
  const schur = { form, basis: indices(n).map((i) => Float64Array.from(order, (j) => +(i === j))) };
  for (let j = 0; j < n - 2; j++) clearColumn(schur, j, n);

  for (let end = n, steps = 0; end > 2; steps++) {
    let start = end - 1;
    while (start > 0 && !splitsAt(form, start, steps > PATIENCE)) start--;
    if (end - start <= 2) [end, steps] = [start, 0];
    else if (steps < MOST_STEPS) francisStep(schur, start, end, steps > 0 && steps % PATIENCE === 0);
    else throw new Problem("The eigenvalues of this matrix could not be found. Round its numbers and try again.");
  }
  return { ...schur, form: form.map((row) => row.map((value) => (Math.abs(value) < UNDERFLOW ? 0 : value))) };
}

/** Brings out any triangular part, whose eigenvalues then stay exact, even repeated ones. */
function triangularOrder({ rows: n, values }: Matrix): number[] {
  const [first, rest, last]: number[][] = [[], indices(n), []];
  for (;;) {
    const row = rest.findIndex((i) => rest.every((j) => i === j || values[i * n + j] === 0));
    const column = rest.findIndex((j) => rest.every((i) => i === j || values[i * n + j] === 0));
    if (column >= 0) first.push(...rest.splice(column, 1));
    else if (row >= 0) last.unshift(...rest.splice(row, 1));
    else return [...first, ...rest, ...last];
  }
}

/** Sets the element left of the diagonal to 0 if it is negligible beside its neighbours or, at need, the whole. */
function splitsAt(form: Float64Array[], i: number, stalled: boolean): boolean {
  const size = Math.abs(form[i - 1][i - 1]) + Math.abs(form[i][i]) + (stalled ? 1 : 0);
  if (Math.abs(form[i][i - 1]) <= Number.EPSILON * size) form[i][i - 1] = 0;
  return form[i][i - 1] === 0;
}

function francisStep(schur: Schur, start: number, end: number, exceptional: boolean): void {
  const [top, second, third] = schur.form.slice(start, start + 3).map((row) => row.subarray(start));
  const [[a, b], [c, d]] = schur.form.slice(end - 2, end).map((row) => row.subarray(end - 2));
  // The shifts are the eigenvalues of the last 2 × 2 block, or a pair beside them.
  const aside = exceptional ? Math.abs(c) + Math.abs(schur.form[end - 2][end - 3]) : 0;
  const [x, y] = [a + aside - top[0], d + aside - top[0]];
  reflect(schur, start, [(x * y - b * c) / second[0] + top[1], second[1] - top[0] - x - y, third[1]]);
  for (let j = start; j < end - 2; j++) clearColumn(schur, j, Math.min(end, j + 4));
}

/** Makes column j 0 from two below the diagonal up to row `end`. */
function clearColumn(schur: Schur, j: number, end: number): void {
  const rows = schur.form.slice(j + 1, end);
  reflect(
    schur,
    j + 1,
    rows.map((row) => row[j]),
  );
  for (const row of rows.slice(1)) row[j] = 0;
}

/** Changes the axes from `from` on by the reflection that takes x to the first of them. */
function reflect({ form, basis }: Schur, from: number, x: number[]): void {
  if (!x.slice(1).some(Boolean)) return;
  const largest = x.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const u = x.map((value) => value / largest);
  const length = (u[0] < 0 ? -1 : 1) * Math.sqrt(u.reduce((total, value) => total + value * value, 0));
  u[0] += length;
  const factor = 1 / (length * u[0]);
  for (let j = 0; j < form.length; j++) {
    let along = 0;
    for (let k = 0; k < u.length; k++) along += u[k] * form[from + k][j];
    for (let k = 0; k < u.length; k++) form[from + k][j] -= factor * along * u[k];
  }
  for (const row of form.concat(basis)) {
    let along = 0;
    for (let k = 0; k < u.length; k++) along += u[k] * row[from + k];
    for (let k = 0; k < u.length; k++) row[from + k] -= factor * along * u[k];
  }
}
