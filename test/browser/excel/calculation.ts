import type { Argument, Cell } from "../../../src/cells/cell";
import { parseReference, reportedAddress } from "./addresses";
import { type functionCalls, type Outcome, Reference } from "./calls";
import { type BookRecord, cellsIn, fill, findSheet, FIRST_CELL, type FormulaRecord, type SheetRecord } from "./model";

// The stand-in calculates a formula that is one call of an add-in function on references and constants. Any other
// formula is recorded and shows empty text: a real formula engine is the practice sheet's part.

const TOKENS = /"(?:[^"]|"")*"|'(?:[^']|'')+'|\{(?:"(?:[^"]|"")*"|[^"}])*\}|./gs;

function split(text: string, separator: string) {
  const parts = [""];
  for (const token of text.match(TOKENS) ?? []) {
    if (token === separator) parts.push("");
    else parts[parts.length - 1] += token;
  }
  return parts.map((part) => part.trim());
}

function constant(text: string): Cell | undefined {
  if (text === "") return null;
  if (/^"(?:[^"]|"")*"$/.test(text)) return text.slice(1, -1).replaceAll('""', '"');
  if (text === "TRUE" || text === "FALSE") return text === "TRUE";
  if (text === "#N/A") return { error: text };
  return Number.isNaN(Number(text)) ? undefined : Number(text);
}

function argument(text: string, book: BookRecord, home: SheetRecord): Argument | Reference | undefined {
  if (/^\{.*\}$/s.test(text))
    return split(text.slice(1, -1), ";").map((row) => split(row, ",").map((c) => constant(c)!));
  const reference = parseReference(text);
  if (!reference) return constant(text);
  const sheet = reference.sheet === undefined ? home : findSheet(book, reference.sheet);
  if (!sheet) return { error: "#REF!" };
  return new Reference(cellsIn(sheet, reference.area), reportedAddress(sheet.name, reference.address));
}

/** The call that a formula on the sheet `home` makes, if it is that simple. */
export function callIn(formula: string, book: BookRecord, home: SheetRecord) {
  const [, name, list] = /^=([A-Z][A-Z\d.]*)\((.*)\)$/s.exec(formula) ?? [];
  const args = name ? split(list, ",").map((text) => argument(text, book, home)) : [undefined];
  return args.includes(undefined) ? undefined : { name, args: args as (Argument | Reference)[] };
}

export function calculation(book: BookRecord, calls: ReturnType<typeof functionCalls>) {
  const latest = new WeakMap<FormulaRecord, { inputs: string; cancel(): void }>();
  const underWay = new Set<Promise<void>>();

  /** Calls every formula whose inputs have changed, and cancels the call that it supersedes. */
  function recalculate() {
    for (const sheet of book.sheets) {
      for (const formula of sheet.formulas) {
        const call = callIn(formula.formula, book, sheet);
        const inputs = JSON.stringify(call);
        if (!call || !calls.knows(call.name) || latest.get(formula)?.inputs === inputs) continue;
        latest.get(formula)?.cancel();
        show(sheet, formula, { cells: [[{ error: "#BUSY!" }]] });
        // As in Excel, a formula waits for those that it depends on.
        const { outcome, cancel } = inputs.includes('{"error":"#BUSY!"}') ? {} : calls.start(call.name, call.args);
        const entry = { inputs, cancel: () => cancel?.() };
        latest.set(formula, entry);
        const done: Promise<void> | undefined = outcome?.then((result) => {
          underWay.delete(done!);
          if (latest.get(formula) !== entry || !sheet.formulas.includes(formula)) return;
          show(sheet, formula, result);
          queueRecalculation();
        });
        if (done) underWay.add(done);
      }
    }
  }

  let queued: Promise<void> | undefined;
  function queueRecalculation() {
    queued ??= Promise.resolve().then(() => {
      queued = undefined;
      recalculate();
    });
  }

  async function finished() {
    while (queued || underWay.size > 0) await Promise.all([queued, ...underWay]);
  }
  return { recalculate, finished };
}

function show(sheet: SheetRecord, formula: FormulaRecord, { cells, message }: Outcome) {
  const anchor = { ...FIRST_CELL, row: formula.row, column: formula.column };
  fill(sheet, formula.spill ?? anchor, () => null);
  const area = { ...anchor, rows: cells.length, columns: cells[0].length };
  const blocked = cellsIn(sheet, area).some((row) => row.some((cell) => cell !== null));
  Object.assign(formula, { spill: blocked ? anchor : area, message });
  fill(sheet, formula.spill!, (i, j) => (blocked ? { error: "#SPILL!" } : cells[i][j]));
}
