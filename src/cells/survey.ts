import type { Matrix } from "../compute/matrix";
import { Problem } from "../language/problem";
import { isMissing, keyOf, type Range, textOf } from "./cell";
import { type Column, readColumns } from "./columns";
import { type Frame, frameOf, headingOf } from "./frame";
import type { DecimalMark } from "./number-text";

export interface Reading {
  readonly header?: boolean;
  /**
   * `category` keeps a text column as one variable of codes, and `profile` makes dummies of it. Functions choose these
   * unasked, so unlike `dummy` they leave a first column of names alone even if a few names repeat.
   */
  readonly text?: "ignore" | "dummy" | "category" | "profile";
  readonly missing?: "omit" | "mean" | "median" | "error";
  readonly decimal?: DecimalMark;
  readonly columns?: string;
  readonly rownames?: string;
}

/** What is in each column of a range, before anything is refused or left out. */
export interface Survey {
  readonly frame: Frame;
  readonly columns: readonly Column[];
  /** The frame's rows × `columns`, with NaN for a missing value. */
  readonly numbers: Matrix;
}

/** More values than this, few of them repeated, are names and not categories. */
const MOST_CATEGORIES = 20;

export function surveyOf(range: Range, reading: Reading = {}): Survey {
  const frame = frameOf(range, reading.header);
  const stated = reading.rownames === undefined ? undefined : columnsNamed(frame, reading.rownames)[0];
  const wanted = reading.columns === undefined ? frame.columns : columnsNamed(frame, reading.columns);
  // The column that may name the rows is read even when it is not among those wanted.
  const candidate = stated ?? frame.columns[0];
  const extra = !wanted.includes(candidate);
  const { columns, numbers } = readColumns(frame, extra ? [candidate, ...wanted] : wanted, reading.decimal);

  const at = columns.findIndex(({ index }) => index === candidate);
  const namesRows =
    stated !== undefined || (columns[at].kind === "text" && (extra || !isCoded(frame, candidate, reading)));
  columns[at] = { ...columns[at], namesRows, ...(extra && !namesRows && { kind: "empty", problem: undefined }) };
  return { frame, columns, numbers };
}

/** Whether a first column of text is a variable. */
function isCoded({ range, rows, columns }: Frame, column: number, { text }: Reading): boolean {
  if (text === undefined || text === "ignore") return false;
  const cells = rows.map((row) => range[row][column]).filter((cell) => !isMissing(cell));
  const distinct = new Set(cells.map(textOf)).size;
  if (columns.length === 1) return true;
  return distinct < cells.length && (text === "dummy" || distinct <= Math.max(MOST_CATEGORIES, cells.length / 2));
}

/** The columns in a list such as "age, 4-7". */
function columnsNamed(frame: Frame, list: string): number[] {
  const width = frame.range[frame.rows[0]].length;
  const byHeading = new Map([...frame.columns].reverse().map((j) => [keyOf(headingOf(frame, j)), j]));
  const items = byHeading.has(keyOf(list)) ? [list] : list.split(",");
  const chosen = items.flatMap((item) => {
    const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(keyOf(item)) ?? [];
    if (+from >= 1 && +from <= +to && +to <= width)
      return Array.from({ length: +to - +from + 1 }, (_, i) => +from + i - 1);
    const column = keyOf(item) === "" ? undefined : byHeading.get(keyOf(item));
    if (column !== undefined) return [column];
    throw new Problem('The range has no column "{{column}}". Give a heading, or a number from 1 to {{width}}.', {
      column: item.trim(),
      width,
    });
  });
  return [...new Set(chosen)];
}
