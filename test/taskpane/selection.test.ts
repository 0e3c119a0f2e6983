import type { Cell } from "../../src/cells/cell";
import { explain } from "../../src/language/explain";
import { listingOf, type Obstacle } from "../../src/taskpane/table/listing";
import { survey } from "../support/survey";
import { sample } from "../support/tables";
import { studyOf } from "./book";

test("ticks a survey's ratings, and names its rows by the ID", () => {
  const cells = survey();
  const { variables, rowNames, rowsUsed } = studyOf(cells).selection;
  expect(variables.map(({ label }) => label)).toEqual(cells[0].slice(2));
  expect(rowNames?.label).toBe("ID");
  expect(rowsUsed).toBe(cells.slice(1).filter((row) => !row.includes(null)).length);
  expect(studyOf(cells, { missing: "mean" }).selection.rowsUsed).toBe(2000);
});

test("leaves out text and years unless they are ticked", () => {
  const { listing, selection } = studyOf(sample("penguins"));
  expect(selection.variables.map(({ index }) => index)).toEqual([2, 3, 4, 5]);
  expect(selection.rowsUsed).toBe(342);
  const withSex = studyOf(sample("penguins"), { ticks: { [listing.columns[6].key]: true } });
  expect(withSex.selection.rowsUsed).toBe(333);
});

test("leaves out results that were spilled beside the table, unless they are all that it holds", () => {
  const cells = sample("points12").map((row, i) => [...row, i ? i / 3 : "PC1", i === 1 || i === 2 ? i / 7 : null]);
  const ticked = (table: Cell[][]) => studyOf(table).selection.variables.map(({ label }) => label);
  expect(ticked(cells)).toEqual(ticked(sample("points12")));
  expect(ticked(cells.map((row) => [row.at(-2)!]))).toEqual(["PC1"]);
});

test("the column that a tree explains is no variable", () => {
  const { key } = studyOf(survey(50)).listing.columns[2];
  const { labels, variables } = studyOf(survey(50), { labels: key }).selection;
  expect(labels?.index).toBe(2);
  expect(variables).toHaveLength(19);
});

test("asks whether a row of years is a header", () => {
  const cells = [
    [2019, 2020, 2021],
    [1, 5, 2],
    [7, 3, 4],
  ];
  const { error, remedies } = listingOf(cells, {}) as Obstacle;
  expect(explain(error)).toContain("could be a header or data");
  expect(remedies.map(({ change }) => studyOf(cells, change).selection.rowsUsed)).toEqual([2, 3]);
});

test.each([
  ["a word among numbers", [1.5, "oops", 3, 4], 1],
  ["an unclear decimal mark", ["1,234", "2,345", "3,456", "4,567"], 3],
  ["no complete row", [null, null, null, 4], 1],
])("every way out of %s works", (_, column, count) => {
  const cells = [["a", "b"], ...column.map((cell, i) => [i / 2, cell])];
  const ticks = { "1 b": true };
  const { remedies } = studyOf(cells, { ticks }).selection.obstacle!;
  expect(remedies).toHaveLength(count);
  for (const { change } of remedies) expect(studyOf(cells, { ticks, ...change }).selection.obstacle).toBeUndefined();
});
