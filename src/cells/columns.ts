import { LIMITS } from "../compute/limits";
import type { Matrix } from "../compute/matrix";
import { Problem } from "../language/problem";
import type { Slots } from "../language/text";
import { type Cell, isBlank, isError, isMissing, textOf } from "./cell";
import { type Frame, headingOf } from "./frame";
import { type DecimalMark, markOf, plainNumberIn, readNumberText, type Readings } from "./number-text";

export interface Column {
  /** Its position in the range, from 0. */
  readonly index: number;
  /** Its heading or, without one, its number in the range. */
  readonly label: string;
  readonly kind: "numbers" | "text" | "empty";
  /** Whether it names the rows and so is no variable. */
  readonly namesRows: boolean;
  readonly missing: number;
  /** How many of its numbers are stored as text. */
  readonly numbersAsText: number;
  /** Why it cannot be used as it is. */
  readonly problem?: Problem;
}

export interface Columns {
  readonly columns: Column[];
  /** The frame's rows × these columns. NaN stands for a missing value; what stands for text has no meaning. */
  readonly numbers: Matrix;
}

/** A column with at least this share of words is text, in which a model called 911 is no fault. */
const TEXT_SHARE = 0.75;

/** Reads the chosen columns and throws nothing, so that DATA.CHECK and the pane can list every fault. */
export function readColumns(frame: Frame, chosen: readonly number[], decimal?: DecimalMark): Columns {
  const width = chosen.length;
  const values = new Float64Array(frame.rows.length * width);
  const tallies = chosen.map((): Tally => ({ unusual: [], blank: 0, plainTexts: 0, mark: decimal }));
  copyPlainCells(frame, chosen, values, tallies);
  const columns = chosen.map((index, j) => {
    const label = headingOf(frame, index) || String(index + 1);
    return settle(frame, { index, label }, tallies[j], (i, value) => (values[i * width + j] = value));
  });
  return { columns, numbers: { rows: frame.rows.length, columns: width, values } };
}

/** What the pass over every cell finds in one column. */
interface Tally {
  /** The rows that need a closer look. */
  readonly unusual: number[];
  blank: number;
  plainTexts: number;
  /** As stated, or as the first clear cell has it. */
  mark: DecimalMark | undefined;
}

/**
 * Once a `row[j]` has met text or a blank, V8 makes it box every later row of bare numbers, which takes fifteen times as
 * long. `row.at(j)` never does that but takes twice as long, so it takes over at that point.
 */
let metOtherCells = false;

/** The one pass over every cell. */
function copyPlainCells(
  { range, rows }: Frame,
  chosen: readonly number[],
  values: Float64Array,
  tallies: readonly Tally[],
): void {
  const { largest, smallest } = LIMITS;
  for (let i = 0, at = 0; i < rows.length; i++) {
    const row = range[rows[i]];
    for (let j = 0; j < chosen.length; j++, at++) {
      const cell = metOtherCells ? row.at(chosen[j])! : row[chosen[j]];
      if (typeof cell === "number" && Math.abs(cell) <= largest && (Math.abs(cell) >= smallest || cell === 0)) {
        values[at] = cell;
      } else values[at] = tallied(cell, i, tallies[j]);
    }
  }
}

/** The value of a blank or of plain digits. Any other cell is put aside, and 0 holds its place. */
function tallied(cell: Cell, i: number, tally: Tally): number {
  metOtherCells = true;
  if (cell === null || cell === "") {
    tally.blank++;
    return NaN;
  }
  if (typeof cell === "string") {
    const value = plainNumberIn(cell, tally.mark);
    if (!Number.isNaN(value)) {
      tally.plainTexts++;
      return value;
    }
    tally.mark ??= markOf(cell);
  }
  tally.unusual.push(i);
  return 0;
}

interface Subject {
  readonly index: number;
  readonly label: string;
}

function settle(frame: Frame, subject: Subject, tally: Tally, store: (i: number, value: number) => void): Column {
  const { index, label } = subject;
  const { unusual, plainTexts, mark } = tally;
  const texts: { i: number; readings: Readings }[] = [];
  const words: number[] = [];
  const extreme: number[] = [];
  let { blank } = tally;
  let missing = blank;
  let problem: Problem | undefined;
  for (const i of unusual) {
    const cell = cellIn(frame, i, index);
    const readings = typeof cell === "string" ? readNumberText(cell) : undefined;
    if (readings && !(Number.isNaN(readings.point) && Number.isNaN(readings.comma))) texts.push({ i, readings });
    else if (isMissing(cell) || Number.isNaN(cell)) {
      store(i, NaN);
      missing++;
      if (isBlank(cell)) blank++;
    } else if (isError(cell)) problem ??= notANumber(frame, subject, i);
    else if (typeof cell === "string") words.push(i);
    else {
      store(i, Number(cell));
      if (typeof cell === "number") extreme.push(i);
    }
  }

  // One literal and no spreading, which is several times faster at thousands of columns.
  const column = (kind: Column["kind"], numbersAsText = 0): Column => ({
    index,
    label,
    kind,
    namesRows: false,
    missing,
    numbersAsText,
    problem,
  });
  const present = frame.rows.length - missing;
  if (blank === frame.rows.length) return column("empty");
  if (words.length > 0 && words.length >= TEXT_SHARE * present) return column("text");
  if (words.length > 0) problem ??= notANumber(frame, subject, words[0]);

  for (const { i, readings } of texts) {
    const value = readings[mark ?? "point"];
    store(i, value);
    if (Number.isNaN(value) || (!mark && value !== readings.comma)) problem ??= unclearMark(frame, subject, i, mark);
    if (Math.abs(value) > LIMITS.largest) extreme.push(i);
  }
  problem ??= outOfRange(frame, subject, extreme);
  return column("numbers", plainTexts + texts.length);
}

function cellIn({ range, rows }: Frame, i: number, column: number): Cell {
  return range[rows[i]][column];
}

function whereabouts(frame: Frame, { index, label }: Subject, i: number): Slots {
  return { column: label, row: frame.rows[i] + 1, text: textOf(cellIn(frame, i, index)).slice(0, 40) };
}

function notANumber(frame: Frame, subject: Subject, i: number): Problem {
  return new Problem(
    'Column {{column}}, row {{row}} of the range, holds "{{text}}", which is not a number. Correct or clear that cell.',
    whereabouts(frame, subject, i),
  );
}

function unclearMark(frame: Frame, subject: Subject, i: number, mark?: DecimalMark): Problem {
  const slots = whereabouts(frame, subject, i);
  return mark
    ? new Problem(
        'Column {{column}}, row {{row}} of the range, holds "{{text}}", whose decimal mark is not that of the column. Retype it as a number.',
        slots,
      )
    : new Problem(
        'Column {{column}}, row {{row}} of the range, holds "{{text}}", which could be thousands or decimals. Add the option decimal=point or decimal=comma.',
        slots,
      );
}

/** A tiny number among ordinary ones, as a p-value can be, does no harm. */
function outOfRange(frame: Frame, subject: Subject, extreme: readonly number[]): Problem | undefined {
  if (extreme.length === 0) return undefined;
  const sizeAt = (i: number): number => Math.abs(Number(cellIn(frame, i, subject.index)));
  const allTiny = !frame.rows.some((_, i) => sizeAt(i) >= LIMITS.smallest);
  const culprit = allTiny ? extreme[0] : extreme.find((i) => !(sizeAt(i) < LIMITS.smallest));
  if (culprit === undefined) return undefined;
  return new Problem(
    "Column {{column}}, row {{row}} of the range, holds {{text}}. Use a unit that brings the column's size between {{smallest}} and {{largest}}.",
    { ...whereabouts(frame, subject, culprit), smallest: LIMITS.smallest, largest: LIMITS.largest },
  );
}
