import { Problem } from "../language/problem";
import { type Cell, isBlank, isMissing, type Range, textOf } from "./cell";
import { isNumeric, isWord, numberIn } from "./number-text";

/** How many of a column's values show what kind it is. */
const SAMPLE = 9;

/** Whether the first of `rows` names the columns. Where the cells allow both answers and none is `stated`, it asks. */
export function isHeader(range: Range, rows: readonly number[], columns: readonly number[], stated?: boolean): boolean {
  if (stated !== undefined) return stated;
  const top = range[rows[0]];
  if (rows.length === 1) return columns.every((j) => isWord(top[j]));

  if (columns.every((j) => typeof top[j] === "number") && !columns.every((j) => isYear(top[j]))) return false;

  const below = (j: number): Cell[] => sampleOf(range, rows, j);
  const namesNumbers = (j: number): boolean => isWord(top[j]) && mostly(below(j), isNumeric);
  if (!columns.some((j) => isNumeric(top[j])) && columns.some(namesNumbers)) return true;
  const numeric = columns.filter((j) => mostly(below(j), isNumeric));
  const recurs = (j: number): boolean => !isBlank(top[j]) && rows.some((row, i) => i > 0 && range[row][j] === top[j]);
  if (numeric.length === 0) return !columns.some(recurs);

  const words = numeric.filter((j) => isWord(top[j]));
  const numbers = numeric.filter((j) => isNumeric(top[j]));
  const series = isSeries(numbers.map((j) => numberIn(top[j])));
  const years = numbers.length > 0 && numbers.every((j) => isYear(top[j]) && !mostly(below(j), isYear));
  // Two numbers are often a series by chance.
  const numbered = series && (years || numbers.length > 2);
  if (words.length > 0) {
    if (words.length > numbers.length || numbered || years) return true;
    throw new Problem(
      'Row {{row}} has the text "{{text}}" beside numbers. If it is the header, add the option header=TRUE; if not, correct the cell.',
      { row: rows[0] + 1, text: textOf(top[words[0]]) },
    );
  }
  if (numbered && numbers.every((j) => typeof top[j] === "string" && typeof below(j)[0] === "number")) return true;

  const named = mostly(below(columns[0]), isWord);
  const dwarfs = (j: number): boolean => below(j).every((cell) => numberIn(top[j]) > 5 * Math.abs(numberIn(cell)));
  const unlike = (j: number): boolean => dwarfs(j) || !mostly(below(j), (cell) => Number.isInteger(numberIn(cell)));
  const doubtful =
    (series && (years || (named && isBlank(top[columns[0]])))) ||
    (named && ((numbered && numbers.every(unlike)) || (years && numbers.every(dwarfs))));
  if (!doubtful) return false;
  throw new Problem(
    "Row {{row}} ({{cells}}, …) could be a header or data. Add the option header=TRUE or header=FALSE.",
    {
      row: rows[0] + 1,
      cells: numbers
        .slice(0, 2)
        .map((j) => textOf(top[j]))
        .join(", "),
    },
  );
}

function sampleOf(range: Range, rows: readonly number[], column: number): Cell[] {
  const cells: Cell[] = [];
  for (let i = 1; i < rows.length && cells.length < SAMPLE; i++) {
    if (!isMissing(range[rows[i]][column])) cells.push(range[rows[i]][column]);
  }
  return cells;
}

function mostly(cells: readonly Cell[], test: (cell: Cell) => boolean): boolean {
  return cells.length > 0 && 2 * cells.filter(test).length >= cells.length;
}

function isYear(cell: Cell): boolean {
  const value = numberIn(cell);
  return Number.isInteger(value) && value >= 1800 && value <= 2100;
}

/** Whole numbers that all rise or all fall, in small steps or in nearly even ones, as numbered columns and dates do. */
function isSeries(values: readonly number[]): boolean {
  const steps = values.slice(1).map((value, i) => (value - values[i]) * Math.sign(values[1] - values[0]));
  const even = steps.length > 1 && steps.every((step) => Math.abs(step - steps[0]) < steps[0] / 8);
  const small = steps.length > 0 && steps.every((step) => step >= 1 && step <= 10);
  return values.every(Number.isInteger) && (small || even);
}
