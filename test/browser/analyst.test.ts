import { readFileSync } from "node:fs";
import { evaluate } from "../../src/catalog/evaluate";
import { survey } from "../support/survey";
import { paneIn } from "./pane";
import { practiceSite } from "./practice/practice-sheet";

const open = practiceSite();
const NAMES = ["Green", "Premium", "Hurried", "Thrifty"];

/** One question on each topic keeps the sheets small. */
const shortSurvey = (rows, seed) => survey(rows, seed, 0).map((line) => line.filter((_, j) => j < 3 || j % 5 === 2));

test("named segments hold through a sort, score new rows, get rules and can be handed on", async () => {
  const sheet = await open({
    viewport: { width: 1366, height: 768 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const { page } = sheet;
  const pane = paneIn(sheet.pane);
  const add = async (button, name) => {
    await pane.adds(button, name);
    await sheet.calculated();
    return sheet.read();
  };
  const table = shortSurvey(200, 1);
  const members = async () => {
    const cells = await sheet.read();
    const first = cells.findIndex(([heading]) => heading === "ID") + 1;
    return cells.slice(first, first + 200).map(([id, , name]) => [Number(id), name] as const);
  };

  await sheet.load("Survey", table);
  await pane.says("Table Survey!A1:F201");
  await add("Insert report", "K-means");
  await sheet.type("B5", "4");
  for (const [i, name] of NAMES.entries()) await sheet.type(`J${5 + i}`, name);
  const named = await members();
  expect(new Set(named.map(([, name]) => name))).toEqual(new Set(NAMES));

  await sheet.show("Survey");
  await sheet.sortDescending("A4");
  await sheet.show("K-means");
  await pane.says("Table Survey!A1:F201");
  expect(await members()).toEqual(named.toReversed());

  const scoring = await add("Scoring sheet", "Scoring");
  const row = scoring.findIndex(([heading]) => heading === "Name") + 2;
  const fresh = shortSurvey(10, 2)
    .slice(1)
    .map((line) => line.slice(2));
  await page.evaluate((text) => navigator.clipboard.writeText(text), fresh.map((line) => line.join("\t")).join("\n"));
  await sheet.click(`D${row}`);
  await page.keyboard.press("ControlOrMeta+V");
  await page.waitForFunction(
    (cell) => practice.api.getActiveWorkbook()!.getActiveSheet().getRange(cell).getValue(),
    `D${row}`,
  );
  await sheet.calculated();
  const predicted = await evaluate("CLUSTER.PREDICT", [fresh, table.map((line) => line.slice(2)), 4]);
  expect(await sheet.read(`A${row}:B${row + 9}`)).toEqual(
    predicted.map(([number]) => [NAMES[Number(number) - 1], number]),
  );

  await pane.says("Table Survey!A1:F201");

  await sheet.show("K-means");
  const rules = await add("Rules", "Explain clusters");
  expect(rules.map(([name]) => name)).toEqual(expect.arrayContaining(NAMES));

  await sheet.show("K-means");
  await add("Copy as values", "K-means (values)");
  expect(await members()).toEqual(named.toReversed());
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download CSV" }).click(),
  ]);
  const csv = readFileSync(await file.path(), "utf8");
  expect(csv).toMatch(new RegExp(`^${named[0][0]},\\d,${named[0][1]},`, "m"));
  expect(csv).not.toContain("#N/A");
});
