import { columnOf } from "../compute/matrix";
import { momentsOf } from "../compute/scaling";
import { sum } from "../compute/sequence";
import type { Column } from "./columns";
import type { Survey } from "./survey";

/** What DATA.CHECK and the pane say about a column. The figures are NaN unless it is a usable column of numbers. */
export interface ColumnProfile extends Column {
  readonly mean: number;
  readonly deviation: number;
  /** Its share of the summed variances of the columns. */
  readonly share: number;
  readonly constant: boolean;
  readonly looksLikeId: boolean;
  /** Whether it would decide an unscaled analysis almost alone. */
  readonly dominates: boolean;
}

/** A variable dominates when it has most of the variance, and this many times that of the median other one. */
const DOMINANT_RATIO = 9;
const ID_HEADING = /(^|[\W_])(id|no|nr|num|index|key|code|código|nummer)\.?$|^(#|id[\W_]|respondent$|row$|case$)/i;

export function profileColumns({ columns, numbers }: Survey): ColumnProfile[] {
  const described = columns.map((column, j) => {
    const usable = column.kind === "numbers" && !column.problem && !column.namesRows;
    const all = usable ? columnOf(numbers, j) : new Float64Array(0);
    const values = column.missing > 0 ? all.filter((value) => !Number.isNaN(value)) : all;
    const { means, deviations } = momentsOf({ rows: values.length, columns: 1, values });
    const deviation = values.length > 0 ? deviations[0] : NaN;
    return { ...column, mean: means[0], deviation, constant: deviation === 0, looksLikeId: isId(column.label, values) };
  });
  return withShares(described);
}

/** Weighs these columns against each other. */
export function withShares(described: readonly Omit<ColumnProfile, "share" | "dominates">[]): ColumnProfile[] {
  const variances = described.map(({ deviation }) => deviation ** 2).filter((variance) => variance > 0);
  const typical = variances.sort((a, b) => a - b)[Math.floor((variances.length - 2) / 2)];
  const total = sum(variances);
  return described.map((column) => {
    const variance = column.deviation ** 2;
    return {
      ...column,
      share: variance / total,
      dominates: variance > total / 2 && variance > DOMINANT_RATIO * typical,
    };
  });
}

/** Whole numbers that never repeat, and either run without a gap or are headed like an ID. */
function isId(heading: string, values: Float64Array): boolean {
  if (values.length < 3 || !values.every(Number.isInteger)) return false;
  const seen = new Set<number>();
  let [low, high] = [Infinity, -Infinity];
  for (const value of values) {
    if (seen.has(value)) return false;
    seen.add(value);
    [low, high] = [Math.min(low, value), Math.max(high, value)];
  }
  const headedLikeOne = ID_HEADING.test(heading) || /[a-z]I[dD]$/.test(heading);
  return headedLikeOne || (values.length >= 8 && high - low < 1.1 * values.length);
}
