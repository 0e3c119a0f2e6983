import { isMissing, type Range, textOf } from "../../cells/cell";
import type { Frame } from "../../cells/frame";
import { type ColumnProfile, profileColumns } from "../../cells/profile";
import { type Survey, surveyOf } from "../../cells/survey";
import { Problem } from "../../language/problem";
import { phrase } from "../../language/text";
import type { Choices } from "../choices";

export interface ListedColumn extends ColumnProfile {
  /** Stays the same while the column keeps its place and heading. */
  readonly key: string;
  /** Why it starts unticked. Pass it to `t`. */
  readonly doubt?: string;
}

export interface Listing extends Survey {
  readonly columns: readonly ListedColumn[];
}

/** Why the table cannot be analysed as it is, and the changes that would help. Pass a label to `t`. */
export interface Obstacle {
  readonly error: unknown;
  readonly remedies: readonly { readonly label: string; readonly change: Partial<Choices> }[];
}

const DATE_HEADING = /^(year|date|time ?stamp|jahr|datum|año|fecha)$/i;
/** What formulas beside a table spill, which then seems part of it. */
const RESULT_HEADING = /^(cluster|silhouette|[PR]C\d+)$/i;

/** The table's columns, or what keeps the reader from telling them. */
export function listingOf(cells: Range, reading: Pick<Choices, "header" | "decimal">): Listing | Obstacle {
  try {
    const survey = surveyOf(cells, { ...reading, text: "category" });
    const profiles = profileColumns(survey);
    const hasData = profiles.some(({ label, deviation }) => deviation > 0 && !RESULT_HEADING.test(label));
    const columns = profiles.map((column) => ({
      ...column,
      key: `${column.index} ${column.label}`,
      doubt: doubtAbout(column, survey.frame, hasData),
    }));
    return { ...survey, columns };
  } catch (error) {
    const remedies = [
      { label: phrase("The first row is a header"), change: { header: true } },
      { label: phrase("The first row is data"), change: { header: false } },
    ];
    const unclear = reading.header === undefined && !("error" in listingOf(cells, { ...reading, header: false }));
    return {
      // The reader's own remedy is an option of a formula.
      error: unclear ? new Problem("The first row could be a header or data. Which is it?") : error,
      remedies: remedies.filter(({ change }) => change.header !== reading.header),
    };
  }
}

function doubtAbout(column: ColumnProfile, frame: Frame, hasData: boolean): string | undefined {
  if (column.namesRows) return phrase("row names");
  if (column.kind === "empty" || column.missing === frame.rows.length) return phrase("empty");
  if (column.kind === "text") return phrase("text");
  if (column.missing > frame.rows.length / 2) return phrase("mostly empty");
  if (column.looksLikeId) return phrase("looks like an ID");
  if (column.constant) return phrase("constant");
  if (DATE_HEADING.test(column.label)) return phrase("looks like a date");
  if (hasData && RESULT_HEADING.test(column.label)) return phrase("looks like a result");
  return undefined;
}

export function canBeTicked({ namesRows, kind }: ListedColumn): boolean {
  return !namesRows && kind !== "empty";
}

/** Whether a column sorts the rows into at least two groups and at most `most`. */
export function holdsGroups({ range, rows }: Frame, { index }: ListedColumn, most: number): boolean {
  const seen = new Set<string>();
  for (let i = 0; i < rows.length && seen.size <= most; i++) {
    if (!isMissing(range[rows[i]][index])) seen.add(textOf(range[rows[i]][index]));
  }
  return seen.size > 1 && seen.size <= most && seen.size < rows.length;
}
