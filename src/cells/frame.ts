import { LIMITS } from "../compute/limits";
import { indices, sum } from "../compute/sequence";
import { Problem } from "../language/problem";
import { type Cell, isBlank, isMissing, keyOf, type Range, textOf } from "./cell";
import { isHeader } from "./header";
import { isWord, numberIn } from "./number-text";

/** Where the table lies in a range, apart from titles, notes, a total and empty rows and columns. Positions count from 0. */
export interface Frame {
  readonly range: Range;
  /** The rows of the range down to the last one in use. */
  readonly height: number;
  readonly headerRow?: number;
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

const TOTAL =
  /^((grand)?totals?|totalgeneral|totales|sum|suma|summe|gesamt(ergebnis)?|mean|average|media|promedio|mittelwert):?$/;

/** `header` overrides what the cells suggest. */
export function frameOf(range: Range, header?: boolean): Frame {
  const filled = filledRows(range);
  if (filled.length === 0) throw new Problem("The range is empty. Select the cells that hold your table.");
  const wide = (row: number): boolean => filledCells(range[row]).length > 1;
  const first = Math.max(0, filled.findIndex(wide));
  const spanned = filled.slice(first, wide(filled[first]) ? endOfTable(range, filled) : undefined);
  const columns = indices(range[spanned[0]].length).filter((j) => spanned.some((row) => !isBlank(range[row][j])));
  checkCells(spanned.length, columns.length);

  const { headerRow, rows } = separateHeader(range, filled.slice(0, first), spanned, columns, header);
  const body = endsInTotal(range, rows, columns) ? rows.slice(0, -1) : rows;
  return { range, height: filled.at(-1)! + 1, headerRow, rows: body, columns };
}

export function checkCells(rows: number, columns: number): void {
  if (rows * columns <= LIMITS.cells) return;
  throw new Problem(
    "The table has {{cells, number}} cells, and the limit is {{limit, number}}. Use fewer rows or columns.",
    {
      cells: rows * columns,
      limit: LIMITS.cells,
    },
  );
}

export function filledRows(range: Range): number[] {
  const rows: number[] = [];
  for (let i = 0; i < range.length; i++) if (!range[i].every(isBlank)) rows.push(i);
  return rows;
}

/** The columns of a row's first two filled cells. */
function filledCells(row: readonly Cell[]): number[] {
  const found: number[] = [];
  for (let j = 0; j < row.length && found.length < 2; j++) if (!isBlank(row[j])) found.push(j);
  return found;
}

export function isCaption(row: readonly Cell[]): boolean {
  const cells = filledCells(row);
  return cells.length === 1 && isWord(row[cells[0]]);
}

/** Lines of text that an empty row sets apart below the table, such as "Source: …", are notes. */
function endOfTable(range: Range, filled: readonly number[]): number {
  let end = filled.length;
  for (let at = end - 1; at > 0 && isCaption(range[filled[at]]); at--) if (filled[at] - filled[at - 1] > 1) end = at;
  return end;
}

/** `above` has the rows with one filled cell that come before the first fuller row. */
function separateHeader(
  range: Range,
  above: readonly number[],
  rows: readonly number[],
  columns: readonly number[],
  header?: boolean,
): Pick<Frame, "headerRow" | "rows"> {
  const looksLikeHeader = header !== false && isHeader(range, rows, columns, header);
  if (looksLikeHeader) return { headerRow: rows[0], rows: rows.slice(1) };

  // Beside row names, the header of a single variable has one filled cell, like a title.
  const last = above.at(-1);
  const namesOneVariable =
    columns.length === 2 && isWord(range[rows[0]][columns[0]]) && !isWord(range[rows[0]][columns[1]]);
  if (header !== false && last !== undefined && namesOneVariable && isWord(range[last][columns[1]])) {
    return { headerRow: last, rows };
  }
  const incomplete = above.filter((row) => !isCaption(range[row]) && columns.some((j) => !isBlank(range[row][j])));
  return { rows: incomplete.length > 0 ? incomplete.concat(rows) : rows };
}

/** A last row that is called a total or a mean, and is one, is not an observation. */
function endsInTotal(range: Range, rows: readonly number[], columns: readonly number[]): boolean {
  if (rows.length < 3) return false;
  const last = range[rows.at(-1)!];
  if (!TOTAL.test(keyOf(last[columns[0]]))) return false;
  return columns.some((j) => {
    const cells = rows.slice(0, -1).map((row) => range[row][j]);
    const values = cells.filter((cell) => !isMissing(cell)).map(numberIn);
    const near = (figure: number): boolean => Math.abs(numberIn(last[j]) - figure) < 0.01 * Math.abs(figure);
    return near(sum(values)) || near(sum(values) / values.length);
  });
}

/** The header's word for a column, or "" without one. */
export function headingOf({ range, headerRow }: Frame, column: number): string {
  return headerRow === undefined ? "" : textOf(range[headerRow][column]);
}
