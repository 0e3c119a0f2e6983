import { type Cell, type ErrorCell, isError } from "../../cells/cell";
import { pacedRows } from "../../engine/pace";
import { Problem } from "../../language/problem";

export type Result = (Exclude<Cell, ErrorCell> | CustomFunctions.Error)[][];

/** Excel takes 5 MB of results in one request. It drops a larger one, and the cells stay at `#BUSY!`. */
const MOST_BYTES = 4_900_000;
/** Office.js sends all waiting results in one request, and normally pauses two seconds at most between requests. */
const TRANSIT_MS = 2500;

const encoder = new TextEncoder();
/** For each result just handed over, oldest first, a promise of the time when it will have gone. */
const inTransit: Promise<void>[] = [];
let bytesInTransit = 0;

/** A result as Excel takes it, once there is room for it in a request. */
export async function resultFor(cells: Cell[][], signal: AbortSignal): Promise<Result> {
  const errors = new Map<string, CustomFunctions.Error>();
  const errorFor = ({ error }: ErrorCell): CustomFunctions.Error => {
    if (!errors.has(error)) errors.set(error, new CustomFunctions.Error(error as CustomFunctions.ErrorCode));
    return errors.get(error)!;
  };
  let bytes = 0;
  const columns = cells[0].length;
  const result = await pacedRows(cells.length, columns, (i) => {
    const line = cells[i].map((cell) => (isError(cell) ? errorFor(cell) : cell));
    const json = JSON.stringify(line);
    bytes += (/[^ -~]/.test(json) ? encoder.encode(json).length : json.length) + 1;
    if (bytes <= MOST_BYTES) return line;
    throw new Problem(
      "The result ({{rows, number}} × {{columns, number}} cells) is more than the 5 MB that Excel takes from a formula. Ask for fewer columns or rows, or insert a report from the task pane.",
      { rows: cells.length, columns },
    );
  });
  await makeRoom(bytes, signal);
  return result;
}

/** Holds a result back while it and those just handed over would be too much for one request. */
async function makeRoom(bytes: number, signal: AbortSignal): Promise<void> {
  while (bytesInTransit + bytes > MOST_BYTES) await inTransit[0];
  signal.throwIfAborted();
  bytesInTransit += bytes;
  inTransit.push(
    new Promise((resolve) => setTimeout(resolve, TRANSIT_MS)).then(() => {
      bytesInTransit -= bytes;
      inTransit.shift();
    }),
  );
}
