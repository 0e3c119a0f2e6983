import { type Cell, isError, NOT_AVAILABLE, type Range, textOf } from "../cells/cell";
import { indices } from "../compute/sequence";

type BuiltIn = (...args: Range[]) => Range;

/** Applies a function of cells across arrays, repeating single values, as Excel does. */
function cellByCell(apply: (...cells: Cell[]) => Cell): BuiltIn {
  return (...args) => {
    const largest = args.reduce((a, b) => (b.length * b[0].length > a.length * a[0].length ? b : a));
    return largest.map((row, i) => row.map((_, j) => apply(...args.map((arg) => cellAt(arg, i, j)))));
  };
}

function cellAt(range: Range, i: number, j: number): Cell {
  return range[range.length > 1 ? i : 0][range[0].length > 1 ? j : 0];
}

function operator(apply: (...cells: Cell[]) => Cell): BuiltIn {
  return cellByCell((...cells) => cells.find(isError) ?? apply(...cells));
}

const numberAt = (range: Range): number => Number(range[0][0]);

/** Excel's own functions, as far as reports use them. Lookups are exact. */
export const BUILT_INS: Readonly<Record<string, BuiltIn>> = {
  "&": operator((...cells) => cells.map((cell) => (typeof cell === "string" ? cell : textOf(cell))).join("")),
  "+": operator((a, b) => Number(a) + Number(b)),
  "-": operator((a, b) => Number(a) - Number(b)),
  "^": operator((a, b) => Number(a) ** Number(b)),
  IF: cellByCell((condition, then, otherwise) => (condition ? then : otherwise)),
  IFNA: cellByCell((cell, instead) => (isError(cell) && cell.error === NOT_AVAILABLE.error ? instead : cell)),
  INDEX: (range, _allRows, column) => range.map((row) => [row[numberAt(column) - 1]]),
  ISNUMBER: cellByCell((cell) => typeof cell === "number"),
  MIN: (...ranges) => [[Math.min(...ranges.flat(2).map(Number))]],
  ROWS: (range) => [[range.length]],
  SEQUENCE: (rows, columns = [[1]]) =>
    indices(numberAt(rows)).map((i) => indices(numberAt(columns)).map((j) => i * numberAt(columns) + j + 1)),
  TEXTJOIN: (separator, _skipEmpty, range) => [[range.flat().join(String(separator[0][0]))]],
  TRANSPOSE: (range) => range[0].map((_, j) => range.map((row) => row[j])),
  VLOOKUP: (keys, table, column) =>
    operator((key) => {
      const found = table.find((row) => row[0] === key);
      return found ? found[numberAt(column) - 1] : NOT_AVAILABLE;
    })(keys),
};
