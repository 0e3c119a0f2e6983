import { type Matrix, pickColumns, pickRows, zeros } from "../compute/matrix";
import { textOf } from "./cell";
import { checkCells } from "./frame";
import type { Survey } from "./survey";

/** A column of the range that yields variables. */
export interface Source {
  readonly name: string;
  /** Its position in the range, from 0. */
  readonly index: number;
  /** A text column's values, in order of first appearance. */
  readonly levels?: readonly string[];
  /** Whether each level is a 0/1 variable of its own. */
  readonly dummies?: boolean;
}

export interface Variable {
  readonly name: string;
  /** Present for a category, whose values are positions in this list. */
  readonly levels?: readonly string[];
  /** Present for a 0/1 variable: the text that it stands for. */
  readonly level?: string;
}

export function variablesOf(sources: readonly Source[]): Variable[] {
  const variables: Variable[] = [];
  for (const { name, levels, dummies } of sources) {
    if (levels && dummies) for (const level of levels) variables.push({ name: `${name}: ${level}`, level });
    else variables.push({ name, levels });
  }
  return variables;
}

/** The kept rows × the sources' variables. A missing value is NaN; a text that is no level is −1, or all dummies 0. */
export function encode(
  { frame, columns, numbers }: Survey,
  sources: readonly Source[],
  kept: readonly number[],
): Matrix {
  const positions: number[] = [];
  columns.forEach(({ index }, j) => (positions[index] = j));
  const from = sources.map(({ index }) => positions[index]);
  if (sources.every(({ levels }) => !levels)) {
    const picked = from.length < columns.length ? pickColumns(numbers, from) : numbers;
    return kept.length < numbers.rows ? pickRows(picked, kept) : picked;
  }

  const widths = sources.map(({ levels, dummies }) => (levels && dummies ? levels.length : 1));
  const width = widths.reduce((a, b) => a + b);
  checkCells(kept.length, width);
  const matrix = zeros(kept.length, width);
  const codes = sources.map(({ levels }) => levels && new Map(levels.map((level, code) => [level, code])));
  for (let i = 0, at = 0; i < kept.length; i++) {
    for (let j = 0; j < sources.length; at += widths[j++]) {
      const value = numbers.values[kept[i] * numbers.columns + from[j]];
      if (!codes[j]) matrix.values[at] = value;
      else if (Number.isNaN(value)) matrix.values.fill(NaN, at, at + widths[j]);
      else {
        const code = codes[j]!.get(textOf(frame.range[frame.rows[kept[i]]][sources[j].index])) ?? -1;
        if (!sources[j].dummies) matrix.values[at] = code;
        else if (code >= 0) matrix.values[at + code] = 1;
      }
    }
  }
  return matrix;
}
