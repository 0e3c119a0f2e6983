import { evaluate } from "../../src/catalog/evaluate";

test("DATA.CHECK reports each column, those that other functions refuse too", async () => {
  const rows = Array.from({ length: 10 }, (_, i) => [
    101 + i,
    1000 * (i % 3),
    i % 2,
    5,
    i ? "1,5" : null,
    "north",
    i === 4 ? "ten" : i % 4,
  ]);
  const report = await evaluate("DATA.CHECK", [[["id", "income", "owner", "flat", "rate", "zone", "count"], ...rows]]);
  expect(report.slice(1).map((line) => [line[0], line[1], line[2], line[6]])).toEqual([
    ["id", "Numbers", 0, expect.stringMatching(/ID/)],
    ["income", "Numbers", 0, expect.stringMatching(/Dominates/)],
    ["owner", "Numbers", 0, ""],
    ["flat", "Numbers", 0, expect.stringMatching(/Constant/)],
    ["rate", "Numbers stored as text", 1, expect.stringMatching(/left out/)],
    ["zone", "Text", 0, expect.stringMatching(/text=ignore/)],
    ["count", "Numbers", 0, expect.stringMatching(/row 6.*"ten"/)],
  ]);
});

test("it reports a first row that could be a header", async () => {
  const report = await evaluate("DATA.CHECK", [
    [
      [2019, 2020],
      [3, 4],
      [5, 7],
    ],
  ]);
  expect(report[1].at(-1)).toMatch(/header=TRUE/);
});
