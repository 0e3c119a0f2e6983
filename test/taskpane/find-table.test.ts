import { look, nameOf } from "../../src/taskpane/table/find-table";
import { sample } from "../support/tables";
import { bookOf, placeOf } from "./book";

async function opened() {
  const sheets = { Data: sample("usarrests"), Notes: [["A title"], ["A note"], ["Another"]] };
  const { state, workbook } = bookOf(sheets);
  const { table } = await look(workbook, undefined, true);
  return { sheets, state, workbook, table };
}

test("cuts off the empty edge that a neighbouring cell adds", async () => {
  const { state, workbook, table } = await opened();
  state.selected = { sheet: "Data", area: { row: 0, column: 0, rows: 52, columns: 6 } };
  expect((await look(workbook, table, false)).table).toBe(table);
  expect(nameOf(table!.place)).toBe("Data!A1:E51");
});

test("keeps the table on an empty cell, on notes and on a report", async () => {
  const { sheets, state, workbook, table } = await opened();
  for (const selected of [placeOf([[null]], "Notes"), placeOf(sheets.Notes, "Notes")]) {
    state.selected = selected;
    expect((await look(workbook, table, false)).table).toBe(table);
  }
  Object.assign(state, { selected: placeOf(sheets.Data.slice(0, 9)), recipe: "{}" });
  expect(await look(workbook, table, false)).toEqual({ table, report: { sheet: "Data", recipe: "{}" } });
});

test("notices an edit to a kept table, and forgets one whose sheet is gone", async () => {
  const { sheets, state, workbook, table } = await opened();
  state.selected = placeOf([[null]], "Notes");
  sheets.Data[1][1] = 99;
  expect((await look(workbook, table, false)).table!.cells[1][1]).toBe(99);
  Reflect.deleteProperty(sheets, "Data");
  expect((await look(workbook, table, false)).table).toBeUndefined();
});

test("reads a large table again only when asked to be thorough", async () => {
  const cells = Array.from({ length: 30_000 }, (_, i) => [i, 1]);
  const { workbook } = bookOf({ Data: cells });
  const { table } = await look(workbook, undefined, false);
  cells[5][1] = 2;
  expect((await look(workbook, table, false)).table).toBe(table);
  expect((await look(workbook, table, true)).table!.cells[5][1]).toBe(2);
});
