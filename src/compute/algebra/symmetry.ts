import type { Matrix } from "../matrix";

/** Mirrored elements may differ by this share of their size, as when formulas work them out in different orders. */
const ASYMMETRY = 100 * Number.EPSILON;

export function isSymmetric({ rows, values }: Matrix): boolean {
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < i; j++) {
      const lower = values[i * rows + j];
      const size = Math.abs(lower) + Math.sqrt(Math.abs(values[i * rows + i] * values[j * rows + j]));
      if (Math.abs(lower - values[j * rows + i]) > ASYMMETRY * size) return false;
    }
  }
  return true;
}
