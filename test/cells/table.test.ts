import { evaluate } from "../../src/catalog/evaluate";
import { readTable, rowLabels, variableNames } from "../../src/cells/table";

const NA = { error: "#N/A" };
const header = ["height", "weight", "age"];
const body = [
  [1.5, 50.5, 20],
  [1.6, 52, 23.5],
  [1.9, 1095.5, 50],
  [1.85, 90, -54],
];
const clean = [header, ...body];
const blank = [null, null, null];
const named = clean.map((row, i) => [["name", "Ana", "Ben", "Eva", "Ian"][i], ...row]);
const asText = (write) => [header, ...body.map((row) => row.map(write))];
const numbers = (range, reading?) => [...readTable(range, reading).matrix.values];
const refusal = (range, options?) => evaluate("DATA.SCALE", [range, null, options ?? null]);

describe("an untidy table gives the clean table's numbers", () => {
  test.each(
    Object.entries({
      "no header": body,
      "row names": named,
      "row names under a blank corner": [[null, ...header], ...named.slice(1)],
      "titles, one of them a year": [["Survey", null, null], [null, 2026, null], blank, ...clean],
      "a title and no header": [["Survey", null, null], ...body],
      "a title in a column of its own": [["Survey", null, null, null], ...clean.map((row) => [null, ...row])],
      "empty rows and columns": [blank, header, blank, ...body, ["", " ", ""]].map(([a, b, c]) => [a, null, b, c, ""]),
      "a heading over an empty column": clean.map((row, i) => [...row, i ? null : "Notes"]),
      "notes below": [...clean, blank, ["Source: census", null, null], ["Rounded.", null, null]],
      "a total": [...named, ["Total", 6.85, 1288, 39.5]],
      "a mean": [...named, [null, ...blank], ["Average", 1.71, 322, 9.88]],
      "a total above": [named[0], ["Total", 6.85, 1288, 39.5], ...named.slice(1)],
      "several summaries": [...named, ["Sum", 6.85, 1288, 39.5], ["Mean", 1.71, 322, 9.88], ["Max", 1.9, 1095.5, 50]],
      "numbered columns, as text": [["name", "1", "2", "3"], ...named.slice(1)],
      "padded text": asText((value) => `\u00a0${value} `),
      "English text": asText((value) => value.toLocaleString("en-US")),
      "German text": asText((value) => value.toLocaleString("de-DE")),
      "French text": asText((value) => value.toLocaleString("fr-FR")),
      "Swiss text": asText((value) => value.toLocaleString("de-CH")),
      "Swedish minus signs": asText((value) => value.toLocaleString("sv-SE")),
      euros: asText((value) => value.toLocaleString("de-DE", { style: "currency", currency: "EUR" })),
      accounting: asText((value) =>
        value.toLocaleString("en-US", { style: "currency", currency: "USD", currencySign: "accounting" }),
      ),
      exponents: asText((value) => value.toExponential()),
      percentages: asText((value) => `${+(value * 100).toFixed(1)} %`),
    }),
  )("%s", (_, range) => expect(numbers(range)).toEqual(body.flat()));

  test.each([null, "", "  ", "NA", "n/a", "NaN", "NULL", "-", "?", NA, "#N/A"])("a row with %j is left out", (mark) => {
    const table = readTable([header, [mark, 1, 2], ...body]);
    expect([...table.matrix.values]).toEqual(body.flat());
    expect(table.layout.leftOut).toEqual([1]);
    expect(rowLabels(table)).toEqual([2, 3, 4, 5]);
  });
});

test("a row result lines up with titles, empty rows and rows left out", async () => {
  const range = [
    ["Title", null],
    ["x", "y"],
    [1, 1],
    [null, null],
    [2, "NA"],
    [9, 9],
    [null, null],
  ];
  expect(await evaluate("KMEANS", [range, 2])).toEqual([[""], ["Cluster"], [1], [""], [NA], [2]]);
});

test("a first row with a blank is an observation, not a title", () => {
  expect(
    readTable([
      [1, null],
      [2, 3],
      [4, 5],
    ]).layout,
  ).toMatchObject({ used: [1, 2], leftOut: [0] });
});

test("one variable beside row names keeps its heading", () => {
  expect(
    variableNames(
      readTable([
        [null, "x"],
        ["a", 1],
        ["b", 2],
      ]),
    ),
  ).toEqual(["x"]);
});

test.each(["x", 2020])(
  "under header=TRUE too, the heading %j of one variable beside row names costs no row",
  (name) => {
    const range = [[null, name], ...named.slice(1).map((row) => row.slice(0, 2))];
    expect(numbers(range, { header: true })).toEqual(body.map((row) => row[0]));
  },
);

test("a lone column of numbers may have a title and a note, set apart", () => {
  expect(numbers(["Title", null, "x", 1, 2, 3, null, "Source: census"].map((cell) => [cell]))).toEqual([1, 2, 3]);
});

test.each([[["Average", 1.71, 60, 30]], [["Max", 1.9, 1095.5, 50]]])("%j is an observation", (row) => {
  expect(rowLabels(readTable([...named, row])).at(-1)).toBe(row[0]);
});

test("a table of text keeps its header under a blank corner", () => {
  const range = [
    [null, "pet", "home"],
    ["Ana", "cat", "flat"],
    [null, "dog", "flat"],
  ];
  expect(variableNames(readTable(range, { text: "dummy" }))).toEqual(["pet: cat", "pet: dog", "home: flat"]);
});

test("a few numbers among row names are names", () => {
  const cars = [
    ["Golf", 1],
    ["Polo", 2],
    [911, 3],
    ["Mini", 4],
  ];
  expect(rowLabels(readTable(cars))).toEqual(["Golf", "Polo", "911", "Mini"]);
});

test("missing values are filled with the mean or the median", () => {
  const range = [
    [1, 0],
    [2, 0],
    [9, 0],
    [null, 0],
  ];
  expect(numbers(range, { missing: "mean" })[6]).toBe(4);
  expect(numbers(range, { missing: "median" })[6]).toBe(2);
});

test("text=dummy codes each value, in a first column too if its values repeat", () => {
  const table = readTable(
    [
      ["zone", "x"],
      ["s", 1],
      ["n", 2],
      ["s", 3],
      ["w", null],
    ],
    { text: "dummy" },
  );
  expect(variableNames(table)).toEqual(["zone: s", "zone: n", "x"]);
  expect([...table.matrix.values]).toEqual([1, 0, 1, 0, 1, 2, 1, 0, 3]);
});

test("columns and rownames pick by heading or number, and faults elsewhere do not matter", () => {
  const range = [
    ["id", "a", "note", "b"],
    [7, 1, { error: "#REF!" }, 2],
    [9, 3, "x", 4],
  ];
  const table = readTable(range, { columns: "B, 2", rownames: "id" });
  expect([...table.matrix.values]).toEqual([2, 1, 4, 3]);
  expect(rowLabels(table)).toEqual(["7", "9"]);
});

test("the stated decimal mark settles what the cells cannot", () => {
  expect(numbers([["1,234"], ["2,500"]], { decimal: "point" })).toEqual([1234, 2500]);
  expect(numbers([["1,234"], ["2,500"]], { decimal: "comma" })).toEqual([1.234, 2.5]);
});

test("a whole column with few rows in use", () => {
  expect(numbers([...clean, ...new Array(1_048_571).fill(blank)])).toEqual(body.flat());
});

describe("what is ambiguous or wrong is refused with its cause", () => {
  test.each([
    [[["x"], ["1.234"], ["2.500"]], /x, row 2.*"1\.234".*decimal=/],
    [[["x"], ["1.5"], ["2,5"]], /row 3.*"2,5"/],
    [[header, ...body, [1, "about 7", 3]], /weight, row 6.*"about 7"/],
    [[["about 7", 50.5, 20], ...body], /Row 1.*"about 7".*header=TRUE/],
    [[header, [1, { error: "#DIV/0!" }, 3], ...body], /weight, row 2.*#DIV\/0!/],
    [
      [
        ["Country", 2019, 2020],
        ["A", 3, 4],
        ["B", 5, 7],
      ],
      /header=TRUE or header=FALSE/,
    ],
    [
      [
        ["x", "zone"],
        [1, "n"],
        [2, "s"],
      ],
      /zone.*text=ignore.*text=dummy/,
    ],
    [
      [
        ["x", "y"],
        [1, "NA"],
        [2, "NA"],
      ],
      /Every value in column y/,
    ],
    [
      [
        [1, null],
        [null, 2],
        [3, "NA"],
      ],
      /Every row has a missing value/,
    ],
    [[[1e200], [2]], /row 1.*1e\+200/],
    [[[1e-200], [0]], /row 1.*1e-200/],
    [[header], /no data/],
    [[blank], /empty/],
  ])("%j", (range, message) => expect(refusal(range)).rejects.toThrow(message));

  test.each([[[1, 2, 3]], [[1960, 1980, 2000]], [[45292, 45323, 45352]], [[2020]]])("the headings %j", (headings) => {
    const range = [
      ["name", ...headings],
      ["Ana", 0.5, 1.5, 2.5],
      ["Ben", 4.5, 1.25, 3.5],
    ];
    const cut = range.map((row) => row.slice(0, range[0].length));
    return expect(refusal(cut)).rejects.toThrow(/header=TRUE or header=FALSE/);
  });

  test("missing=error", () =>
    expect(refusal([...clean, [1, null, 2]], "missing=error")).rejects.toThrow(/weight, row 6/));
});
