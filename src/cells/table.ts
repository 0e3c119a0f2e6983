import { type Matrix, pickRows } from "../compute/matrix";
import { indices } from "../compute/sequence";
import { Problem } from "../language/problem";
import { isMissing, type Range, textOf } from "./cell";
import type { Column } from "./columns";
import { type Frame, headingOf } from "./frame";
import { fillMissing } from "./imputation";
import { type Reading, type Survey, surveyOf } from "./survey";
import { encode, type Source, type Variable, variablesOf } from "./variables";

/** Which rows of the range hold what. Positions count from 0. */
export interface Layout {
  readonly height: number;
  readonly headerRow?: number;
  /** The range's row for each row of the matrix. */
  readonly used: readonly number[];
  /** Observations with a missing value. */
  readonly leftOut: readonly number[];
}

/** A range as the calculations see it. */
export interface Table {
  /** Used rows × variables, all finite. A category is its position in the variable's `levels`. */
  readonly matrix: Matrix;
  readonly variables: readonly Variable[];
  readonly hasHeader: boolean;
  readonly layout: Layout;
  readonly frame: Frame;
  /** The columns that the variables come from. */
  readonly sources: readonly Source[];
  readonly namesColumn?: number;
}

/** The one reader behind every function and the pane. */
export function readTable(range: Range, reading: Reading = {}): Table {
  const survey = surveyOf(range, reading);
  const { frame } = survey;
  const columns = survey.columns.filter((column) => isVariable(column, reading));
  for (const column of columns) {
    const problem = problemOf(survey, column, reading);
    if (problem) throw problem;
  }
  if (columns.length === 0)
    throw new Problem("The range has no column of numbers. Include one, or add the option text=dummy.");

  const kept = rowsToKeep(survey, columns, reading);
  if (kept.length === 0) {
    throw new Problem("Every row has a missing value. Add the option missing=mean, or leave out the emptiest columns.");
  }
  const sources = columns.map(({ index, kind }, j): Source => {
    const name = headingOf(frame, index) || `V${j + 1}`;
    if (kind === "numbers") return { name, index };
    const cells = kept.map((i) => frame.range[frame.rows[i]][index]).filter((cell) => !isMissing(cell));
    return { name, index, levels: [...new Set(cells.map(textOf))], dummies: reading.text !== "category" };
  });
  const table = tableOf(survey, sources, kept);
  if (columns.some((column) => column.missing > 0)) fillMissing(table, table.matrix, reading);
  return table;
}

export function isVariable({ kind, namesRows }: Column, { text }: Reading): boolean {
  return !namesRows && kind !== "empty" && !(kind === "text" && text === "ignore");
}

/** Why a column that should be a variable is refused. */
export function problemOf({ frame }: Survey, column: Column, { text, missing }: Reading): Problem | undefined {
  const slots = { column: column.label };
  if (column.kind === "text" && text === undefined) {
    return new Problem(
      "Column {{column}} holds text. Add the option text=ignore to leave it out, or text=dummy to turn it into 0/1 variables.",
      slots,
    );
  }
  if (column.problem || column.missing === 0) return column.problem;
  if (column.missing === frame.rows.length) {
    return new Problem("Every value in column {{column}} is missing. Fill it in or leave the column out.", slots);
  }
  if (missing !== "error") return undefined;
  return new Problem(
    "Column {{column}}, row {{row}} of the range, is missing. Fill it in, or remove the option missing=error.",
    {
      ...slots,
      row: frame.rows.find((row) => isMissing(frame.range[row][column.index]))! + 1,
    },
  );
}

/** Positions among the frame's rows. */
export function rowsToKeep(survey: Survey, columns: readonly Column[], { missing }: Reading): number[] {
  const { rows, columns: width, values } = survey.numbers;
  const incomplete = new Set(columns.filter((column) => column.missing > 0));
  const gappy = indices(width).filter((j) => incomplete.has(survey.columns[j]));
  if (gappy.length === 0 || missing === "mean" || missing === "median") return indices(rows);
  return indices(rows).filter((i) => !gappy.some((j) => Number.isNaN(values[i * width + j])));
}

export function tableOf(survey: Survey, sources: readonly Source[], kept: readonly number[]): Table {
  const { frame } = survey;
  return {
    matrix: encode(survey, sources, kept),
    variables: variablesOf(sources),
    hasHeader: frame.headerRow !== undefined,
    layout: narrowed({ height: frame.height, headerRow: frame.headerRow, used: frame.rows, leftOut: [] }, kept),
    frame,
    sources,
    namesColumn: survey.columns.find((column) => column.namesRows)?.index,
  };
}

/** The table with only these of its rows, in ascending order; the others count as left out. */
export function keepRows(table: Table, kept: readonly number[]): Table {
  if (kept.length === table.matrix.rows) return table;
  return { ...table, matrix: pickRows(table.matrix, kept), layout: narrowed(table.layout, kept) };
}

function narrowed(layout: Layout, kept: readonly number[]): Layout {
  if (kept.length === layout.used.length) return layout;
  const isKept = new Uint8Array(layout.used.length);
  for (const i of kept) isKept[i] = 1;
  return {
    ...layout,
    used: kept.map((i) => layout.used[i]),
    leftOut: layout.leftOut.concat(layout.used.filter((_, i) => !isKept[i])),
  };
}

export function variableNames({ variables }: Table): string[] {
  return variables.map(({ name }) => name);
}

/** Each used row's name or, without one, its number among the observations, those left out included. */
export function rowLabels({ frame, layout, namesColumn }: Table): (string | number)[] {
  let at = 0;
  return layout.used.map((row) => {
    while (frame.rows[at] !== row) at++;
    return (namesColumn !== undefined && textOf(frame.range[row][namesColumn])) || at + 1;
  });
}
