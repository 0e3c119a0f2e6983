export interface ErrorCell {
  readonly error: string;
}

/** `null` is a blank cell or an omitted argument; an error value is, for example, `{ error: "#N/A" }`. */
export type Cell = number | string | boolean | null | ErrorCell;
export type Range = readonly (readonly Cell[])[];
export type Argument = Cell | Range;

export const NOT_AVAILABLE: ErrorCell = Object.freeze({ error: "#N/A" });

const MISSING_WORDS = new Set(["na", "n/a", "#n/a", "nan", "null", "-", "–", "—", "?"]);

export function isError(cell: Cell | undefined): cell is ErrorCell {
  return typeof cell === "object" && cell !== null;
}

export function isBlank(cell: Cell | undefined): boolean {
  return cell === null || cell === undefined || (typeof cell === "string" && cell.trim() === "");
}

export function isMissing(cell: Cell | undefined): boolean {
  if (typeof cell === "string") return isBlank(cell) || MISSING_WORDS.has(cell.trim().toLowerCase());
  return isError(cell) ? cell.error === NOT_AVAILABLE.error : isBlank(cell);
}

/** A cell as the user sees it, for names and messages. */
export function textOf(cell: Cell | undefined): string {
  if (isError(cell)) return String(cell.error);
  return typeof cell === "boolean" ? String(cell).toUpperCase() : String(cell ?? "").trim();
}

/** Names and words are matched in this form, without case or spaces. */
export function keyOf(cell: Cell | undefined): string {
  return textOf(cell).toLowerCase().replace(/\s/g, "");
}

export function rangeOf(argument: Argument): Range {
  return Array.isArray(argument) ? argument : [[argument as Cell]];
}
