import { mean, sum } from "../compute/sequence";
import { isMissing, keyOf, type Range } from "./cell";
import { isNumeric, numberIn } from "./number-text";

const TOTAL =
  /^((grand)?totals?|totalgeneral|totales|sum|suma|summe|gesamt(ergebnis)?|insgesamt|mean|average|media|promedio|mittelwert):?$/;
/** Max can be a person, so these are summaries only below a total or a mean. */
const STATISTIC = /^(sd|st(d|andard)?\.?dev(iation|\.)?|var(iance)?|median|m(in|ax)(imum)?|count|n):?$/;
const MOST_SUMMARIES = 10;

/** The observations: not a first or last row that is called a total or a mean and is one, nor statistics below it. */
export function withoutTotals(range: Range, rows: readonly number[], columns: readonly number[]): readonly number[] {
  if (rows.length < 3) return rows;
  const isCalled = (pattern: RegExp, at: number): boolean => pattern.test(keyOf(range[rows[at]][columns[0]]));
  const isTotal = (at: number, from: number, to?: number): boolean =>
    isCalled(TOTAL, at) && summarises(range, rows[at], rows.slice(from, to), columns);

  let end = rows.length;
  for (let at = end - 1; at >= Math.max(2, rows.length - MOST_SUMMARIES); at--) {
    if (isTotal(at, 0, at)) end = at;
    else if (!isCalled(TOTAL, at) && !isCalled(STATISTIC, at)) break;
  }
  if (end < rows.length) return rows.slice(0, end);
  return isTotal(0, 1) ? rows.slice(1) : rows;
}

/** One sum is proof enough, but an ordinary row often lies near the mean of some column. */
function summarises(range: Range, row: number, body: readonly number[], columns: readonly number[]): boolean {
  const figures = columns.filter((j) => isNumeric(range[row][j]));
  const matches = (statistic: (values: number[]) => number): number =>
    figures.filter((j) => {
      const cells = body.map((other) => range[other][j]).filter((cell) => !isMissing(cell));
      const figure = statistic(cells.map(numberIn));
      return Math.abs(numberIn(range[row][j]) - figure) < 0.01 * Math.abs(figure);
    }).length;
  return matches(sum) > 0 || 2 * matches(mean) > figures.length;
}
