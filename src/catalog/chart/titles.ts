import type { Axes } from "../../compute/pca/axes";
import { componentNames } from "../pca/fit";

/** Such as "PC1 (62.0%)". */
export function componentTitles({ shares }: Axes): string[] {
  return componentNames(2).map((name, c) => `${name} (${(100 * shares[c]).toFixed(1)}%)`);
}

/** Adds to the x axis's title that only some rows are drawn, if that is so. */
export function withCount([x, y]: readonly string[], drawn: number, rows: number): string[] {
  return [drawn < rows ? `${x}; ${drawn} of ${rows} rows shown` : x, y];
}
