import { indices } from "../compute/sequence";
import { Problem } from "../language/problem";
import { type Cell, isBlank, isError, isMissing, type Range, textOf } from "./cell";
import { isWord, numberIn } from "./number-text";
import { keepRows, type Table } from "./table";

export type Label = number | string | boolean;

export interface Groups {
  /** Numbers ascending, or text in order of first appearance. */
  readonly labels: readonly Label[];
  /** Each row's position in `labels`. */
  readonly codes: Int32Array;
}

/** Reads a column of labels that lies beside the table. A row without a label is left out of the table too. */
export function readLabels(range: Range, table: Table, name: string): Groups & { table: Table } {
  const cells = labelColumn(range, name);
  const shift = shiftOf(cells, table, name);
  const all = table.layout.used.map((row) => labelIn(cells, row + shift, name));
  const kept = indices(all.length).filter((i) => all[i] !== undefined);
  if (kept.length === 0)
    throw new Problem("No row has both complete data and a label in {{name}}. Check that range.", { name });
  return { ...groupsOf(kept.map((i) => all[i]!)), table: keepRows(table, kept) };
}

/** Two label columns, over the rows that have a label in both. */
export function readLabelPairs(first: Range, second: Range): [Groups, Groups] {
  const columns = [labelColumn(first, "first"), labelColumn(second, "second")];
  const [a, b] = columns.map((cells) => cells.slice(headingRows(cells)));
  // Columns of one length lie side by side, and then a heading in either marks the header row of both.
  const top = Math.max(...columns.map(headingRows));
  const [left, right] = columns[0].length === columns[1].length ? columns.map((cells) => cells.slice(top)) : [a, b];
  if (Math.max(usedLength(left), usedLength(right)) > Math.min(left.length, right.length)) {
    throw new Problem("first has {{first}} labels and second has {{second}}. Give two columns for the same rows.", {
      first: usedLength(left),
      second: usedLength(right),
    });
  }
  const pairs = left
    .map((_, row) => [labelIn(left, row, "first"), labelIn(right, row, "second")])
    .filter((pair): pair is Label[] => !pair.includes(undefined));
  if (pairs.length === 0) throw new Problem("No row has a label in both columns. Check the two ranges.");
  return [groupsOf(pairs.map((pair) => pair[0])), groupsOf(pairs.map((pair) => pair[1]))];
}

function labelColumn(range: Range, name: string): Cell[] {
  if (range.length === 1) return [...range[0]];
  const filled = indices(range[0]?.length ?? 0).filter((j) => range.some((row) => !isBlank(row[j])));
  if (filled.length === 1) return range.map((row) => row[filled[0]]);
  throw new Problem("{{name}} must be one column of labels, but it has {{count}} filled columns.", {
    name,
    count: filled.length,
  });
}

function usedLength(cells: readonly Cell[]): number {
  return cells.findLastIndex((cell) => !isBlank(cell)) + 1;
}

/** The rows down to a heading: a first word that no later cell repeats, above numbers or labels that do repeat. */
function headingRows(cells: readonly Cell[]): number {
  const first = cells.findIndex((cell) => !isBlank(cell));
  return isWord(cells[first]) && cells.lastIndexOf(cells[first]) === first ? first + 1 : 0;
}

/** What to add to a row of the table's range to reach its label. It is not 0 if only one range includes its heading. */
function shiftOf(cells: readonly Cell[], { frame }: Table, name: string): number {
  const [first, last] = [frame.rows[0], frame.rows.at(-1)!];
  const heading = headingRows(cells);
  const fits = (shift: number): boolean => cells.length > last + shift && usedLength(cells) <= frame.height + shift;
  const aboveFirst = cells.slice(0, first);
  // Beside the header there is a heading or nothing; a label there means that the column starts at the first observation.
  const startsWithLabels =
    first > 0 && heading === 0 && !aboveFirst.every((cell) => isBlank(cell) || cells.lastIndexOf(cell) < first);
  const numberAboveWords = heading > first && typeof cells[heading] === "number";
  const shifts = startsWithLabels
    ? [-first]
    : numberAboveWords
      ? [heading - first]
      : [0, heading - first, ...(heading ? [] : [-first])];
  const shift = shifts.find(fits);
  if (shift !== undefined) return shift;
  throw new Problem(
    "{{name}} has {{labels}} labels, but the table has {{rows}} rows. Give a column that lies beside it, row for row.",
    {
      name,
      labels: usedLength(cells) - heading,
      rows: last - first + 1,
    },
  );
}

function labelIn(cells: readonly Cell[], row: number, name: string): Label | undefined {
  const cell = cells[row];
  if (isMissing(cell) || Number.isNaN(cell)) return undefined;
  if (isError(cell)) {
    throw new Problem("Row {{row}} of {{name}} holds {{text}}. Correct or clear that cell.", {
      row: row + 1,
      name,
      text: cell.error,
    });
  }
  if (typeof cell !== "string") return cell!;
  return /^\s*-?\d{1,15}\s*$/.test(cell) ? numberIn(cell) : textOf(cell);
}

function groupsOf(all: readonly Label[]): Groups {
  const labels = [...new Set(all)];
  if (labels.every((label) => typeof label !== "string")) labels.sort((a, b) => Number(a) - Number(b));
  const positions = new Map(labels.map((label, code) => [label, code]));
  const codes = new Int32Array(all.length);
  all.forEach((label, i) => (codes[i] = positions.get(label)!));
  return { labels, codes };
}
