import { evaluate } from "../../src/catalog/evaluate";
import { indices } from "../../src/compute/sequence";
import { Reference } from "./excel/calls";
import { addinTests } from "./excel/suite";

const open = addinTests();
const NA = { error: "#N/A" };
const DATA = [
  ["x", "y"],
  [0, 1],
  [1, 0],
  [null, 5],
  [9, 8],
  [8, 9],
];
const CLUSTERS = [["Cluster"], [1], [1], [NA], [2], [2]];

describe.each(["null", "zero", "zero if optional"] as const)("where Excel sends a blank as %s", (blanks) => {
  test("blanks are missing and zeros are zeros, in ranges, single cells and options", async () => {
    const settings = [
      ["seed", null],
      [null, null],
    ];
    const excel = await open({ blanks, sheets: { "Q1 'raw'": DATA, Settings: settings } });
    const data = "'Q1 ''raw'''!$A$1:$B$6";
    // Twice, since the first answers may teach the add-in what this Excel sends.
    for (let round = 0; round < 2; round++) {
      const [exact, roomy, noK, noStarts, withOptions] = await Promise.all([
        excel.formula(`=KMEANS(${data},2)`),
        excel.formula("=KMEANS('Q1 ''raw'''!A1:E40,2)"),
        excel.formula(`=KMEANS(${data},Settings!B1)`),
        excel.formula(`=KMEANS(${data},2,Settings!H9)`),
        excel.formula(`=KMEANS(${data},2,,,Settings!A1:B2)`),
      ]);
      expect([exact, roomy, noStarts, withOptions]).toEqual(Array(4).fill({ cells: CLUSTERS }));
      expect(noK.message).toBe("k is missing. Give it a value.");
    }
  });
});

test("whole columns give the table's result, and only the cells in use are read", async () => {
  const excel = await open({ blanks: "zero", sheets: { Data: DATA } });
  expect(await excel.formula("=KMEANS(Data!A:B,2)")).toEqual({ cells: CLUSTERS });
  expect(excel.requests).toBeLessThanOrEqual(3);
});

test("a range too large for one response is asked about in pieces", async () => {
  const rows = indices(70_000).map((i) => indices(10).map((j) => (i % 9973 === j ? null : (i * (j + 3)) % 7)));
  const excel = await open({ blanks: "zero", sheets: { Data: rows } });
  expect(await excel.formula("=PCA.VAREXPLAINED(A1:J70000)")).toEqual({
    cells: await evaluate("PCA.VAREXPLAINED", [rows]),
  });
});

test("formulas that arrive together share their requests", async () => {
  const excel = await open({ blanks: "zero", sheets: { Data: DATA } });
  const outcomes = await Promise.all(indices(300).map((i) => excel.formula(`=KMEANS(A1:B${6 + i},2)`)));
  expect(outcomes).toEqual(Array(300).fill({ cells: CLUSTERS }));
  expect(excel.requests).toBeLessThanOrEqual(3);
});

test("the workbook is no longer asked once Excel has sent a null", async () => {
  const excel = await open({ sheets: { Data: DATA } });
  await excel.formula("=KMEANS(A1:B6,2)");
  expect(await excel.formula("=KMEANS(A2:B3,2)")).toEqual({ cells: [[1], [2]] });
  expect(excel.requests).toBe(0);
});

test("a formula waits while a cell is being edited, and then answers", async () => {
  const excel = await open({ blanks: "zero", sheets: { Data: DATA } });
  const endEditing = excel.editCell();
  const waiting = excel.formula("=KMEANS(A1:B6,2)");
  await excel.formula("=KMEANS({1;2;9},2)");
  endEditing();
  expect(await waiting).toEqual({ cells: CLUSTERS });
});

test("zeros that cannot be settled give a message and no number, and the next call works", async () => {
  const excel = await open({ blanks: "zero", sheets: { Data: DATA } });
  const elsewhere = await excel.call("KMEANS", new Reference(DATA, "'[Old book.xlsx]Data'!A1:B6"), 2);
  expect(elsewhere.message).toMatch(/another workbook.*Copy the table/);

  excel.failWhen = ({ QueryInfo }) => QueryInfo?.Select?.[0] === "valueTypes";
  expect((await excel.formula("=KMEANS(A1:B6,2)")).message).toMatch(/^Excel did not carry out the request/);
  expect(excel.errors.splice(0)).toHaveLength(1);
  excel.failWhen = undefined;
  expect(await excel.formula("=KMEANS(A1:B6,2)")).toEqual({ cells: CLUSTERS });
});
