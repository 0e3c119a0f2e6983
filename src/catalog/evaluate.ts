import type { Argument, Cell } from "../cells/cell";
import { explain } from "../language/explain";
import { Problem } from "../language/problem";
import { catalog } from "./functions";

/** What a formula's cell shows when it fails. */
export class FormulaError extends Error {
  readonly code = "#VALUE!";
}

const byId = new Map(catalog.map((entry) => [entry.id, entry]));

/**
 * Calculates a worksheet function, as a formula would. `null` is a blank cell or an omitted argument. It rejects with a
 * `FormulaError`, or with the signal's reason once that is aborted.
 */
export async function evaluate(
  name: string,
  args: readonly Argument[],
  signal: AbortSignal = new AbortController().signal,
): Promise<Cell[][]> {
  try {
    const entry = byId.get(name.toUpperCase());
    if (!entry) throw new Problem("There is no function {{name}}. See the function reference.", { name });
    return await entry.call(args, signal);
  } catch (error) {
    signal.throwIfAborted();
    throw new FormulaError(explain(error));
  }
}
