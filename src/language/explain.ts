import { detailOf, Problem } from "./problem";
import { t } from "./text";

/** What to tell the user about anything that was thrown. */
export function explain(error: unknown): string {
  if (error instanceof Problem) return t(error.sentence, error.slots);
  return t("Eigensheet could not finish ({{detail}}). Try again, or use a smaller range.", { detail: detailOf(error) });
}
