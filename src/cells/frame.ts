import { LIMITS } from "../compute/limits";
import { indices } from "../compute/sequence";
import { Problem } from "../language/problem";
import { type Cell, isBlank, type Range, textOf } from "./cell";
import { isHeader } from "./header";
import { isNumeric, isWord } from "./number-text";
import { withoutTotals } from "./totals";

/** Where the table lies in a range, apart from titles, notes, a total and empty rows and columns. Positions count from 0. */
export interface Frame {
  readonly range: Range;
  /** The rows of the range down to the last one in use. */
  readonly height: number;
  readonly headerRow?: number;
  readonly rows: readonly number[];
  readonly columns: readonly number[];
}

/** `header` overrides what the cells suggest. */
export function frameOf(range: Range, header?: boolean): Frame {
  const filled = filledRows(range);
  if (filled.length === 0) throw new Problem("The range is empty. Select the cells that hold your table.");
  const [first, end] = spanOf(range, filled);
  const spanned = filled.slice(first, end);
  const columns = indices(range[spanned[0]].length).filter((j) => spanned.some((row) => !isBlank(range[row][j])));
  checkCells(spanned.length, columns.length);

  const { headerRow, rows } = separateHeader(range, filled.slice(0, first), spanned, columns, header);
  const body = withoutTotals(range, rows, columns);
  if (body.length === 0) throw new Problem("The range has a header but no data. Include the rows below it.");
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
  const rows = new Array<number>(range.length);
  let count = 0;
  for (let i = 0; i < range.length; i++) if (!range[i].every(isBlank)) rows[count++] = i;
  rows.length = count;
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

/** Where the table starts and ends among the filled rows. */
function spanOf(range: Range, filled: readonly number[]): [first: number, end: number] {
  const firstWide = filled.findIndex((row) => filledCells(range[row]).length > 1);
  if (firstWide >= 0) return [firstWide, endOfTable(range, filled)];

  // In a lone column, nothing tells a note from a value unless the values are numbers.
  const holdsNumber = (row: number): boolean => range[row].some(isNumeric);
  if (2 * filled.filter(holdsNumber).length < filled.length) return [0, filled.length];
  const heading = filled.findIndex(holdsNumber) - 1;
  const isSetApart = heading > 0 && filled[heading] - filled[heading - 1] > 1;
  return [isSetApart ? heading : 0, endOfTable(range, filled)];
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
  // Beside row names, the header of a single variable has one filled cell, like a title.
  const last = above.at(-1);
  const namesOneVariable =
    columns.length === 2 && isWord(range[rows[0]][columns[0]]) && !isWord(range[rows[0]][columns[1]]);
  if (header !== false && last !== undefined && namesOneVariable) {
    const heading = range[last][columns[1]];
    if (header ? !isBlank(heading) : isWord(heading)) return { headerRow: last, rows };
  }
  if (isHeader(range, rows, columns, header)) return { headerRow: rows[0], rows: rows.slice(1) };

  const incomplete = above.filter((row) => !isCaption(range[row]) && columns.some((j) => !isBlank(range[row][j])));
  return { rows: incomplete.length > 0 ? incomplete.concat(rows) : rows };
}

/** The header's word for a column, or "" without one. */
export function headingOf({ range, headerRow }: Frame, column: number): string {
  return headerRow === undefined ? "" : textOf(range[headerRow][column]);
}
