import { evaluate } from "../../src/catalog/evaluate";

const NA = { error: "#N/A" };
const column = (...cells) => cells.map((cell) => [cell]);
const data = [
  ["x", "y"],
  [0, 0],
  [2, 0],
  [10, 0],
  [14, 0],
];

describe("labels", () => {
  test.each([
    ["beside the header", data, column("group", 1, 1, 2, 2)],
    ["under a blank heading", data, column(null, 1, 1, 2, 2)],
    ["without their heading", data, column(1, 1, 2, 2)],
    ["as text without a heading", data, column("a", "a", "b", "b")],
    ["without their heading, in a long range", data, column(1, 1, 2, 2, null, null)],
    ["with a heading that the table lacks", data.slice(1), column("group", 1, 1, 2, 2)],
    ["as text with a heading that the table lacks", data.slice(1), column("group", "a", "a", "b", "b")],
    ["partly stored as text", data, column("group", "1", 1, " 2", 2)],
    ["in a row", data, [[1, 1, 2, 2]]],
    ["below a title", [["Title", null], ...data], column("", "group", 1, 1, 2, 2)],
  ])("%s", async (_, table, labels) => expect(await evaluate("WITHINSS", [table, labels])).toEqual([[2], [8]]));

  test.each([[3], [NA]])("a first label %j that never comes again is no heading", async (label) => {
    const sums = await evaluate("WITHINSS", [[...data, [null, null]], column(label, 1, 2, 2, null)]);
    expect(sums.slice(0, 2)).toEqual([[0], [8]]);
  });

  test("a first word that could be a label or a heading shifts nothing", () =>
    expect(evaluate("WITHINSS", [[...data, [null, null]], column("a", "b", "b", "b", null)])).rejects.toThrow(
      "row for row",
    ));

  test.each([
    [column("a", "b", "b", "c", "c"), column(1, 1, 2, 2, 2)],
    [column("Title", "first", "a", "b", "b", "c", "c"), column("", "second", 1, 1, 2, 2, 2)],
    [column("first", 0, 1, 1, 2, 2, null), column(1, 1, 2, 2, 2, null, null)],
  ])("comparing %j neither loses nor shifts a row", async (first, second) =>
    expect(await evaluate("CLUSTER.COMPARE", [first, second])).toEqual([[expect.closeTo(1 / 11, 12)]]),
  );

  test("a row without one is left out", async () => {
    const widths = await evaluate("CLUSTER.SILHOUETTE", [data, column("group", 1, 1, 2, null)]);
    expect(widths.slice(3)).toEqual([[0], [NA]]);
  });

  test.each([[column("group", 1, 1, 2)], [column("group", "a", "a", "b")], [column("group", 1, 1, 2, 2, 2)]])(
    "too few or too many are refused: %j",
    (labels) =>
      expect(evaluate("WITHINSS", [data, labels])).rejects.toThrow(/has [35] labels, but the table has 4 rows/),
  );

  test("two columns are compared over the rows that both label", async () => {
    expect(await evaluate("CLUSTER.COMPARE", [column("a", 1, 1, 2, 2, NA), column("x", "x", "y", "y", "x")])).toEqual([
      [1],
    ]);
  });
});

describe("new rows", () => {
  const predict = async (rows, options = null) =>
    (await evaluate("CLUSTER.PREDICT", [rows, data, 2, null, options])).at(-1);

  test.each([
    ["by position", [[12, 3]]],
    [
      "by position, from a row that looks like years",
      [
        [2019, 2020],
        [12, 3],
      ],
    ],
    ["by position, beside a name", [["Ana", 12, 3]]],
    [
      "by name, among other columns",
      [
        ["note", " Y", "x"],
        ["new", 3, 12],
      ],
    ],
  ])("%s", async (_, rows) => expect(await predict(rows)).toEqual([2, 3]));

  test("a missing value gives #N/A, or takes the mean of data", async () => {
    expect(await predict([[12, null]])).toEqual([NA, NA]);
    expect(await predict([[12, null]], "missing=mean")).toEqual([2, 0]);
  });

  test("a column that is not there is named", () =>
    expect(
      predict([
        ["x", "z"],
        [1, 2],
      ]),
    ).rejects.toThrow("no column y"));

  test("centres from KMEANS.CENTERS fit the table that they came from, dummies included", async () => {
    const mixed = data.map((row, i) => [...row, ["zone", "n", "n", "s", "s"][i]]);
    const centres = await evaluate("KMEANS.CENTERS", [mixed, 2, null, null, "text=dummy"]);
    const assigned = await evaluate("KMEANS.ASSIGN", [mixed, centres, "text=dummy"]);
    expect(assigned.slice(1).map((row) => row[0])).toEqual([1, 1, 2, 2]);
    expect(assigned[1][1]).toBe(1);
  });
});
