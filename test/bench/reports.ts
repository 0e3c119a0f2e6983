import { ANALYSIS_NAMES } from "../../src/reports/analysis";
import { openSite } from "../browser/browser";
import { openAddin } from "../browser/excel/addin";
import { groups } from "./data.mjs";
import { held, takeFigures, watchPage } from "./in-page";
import { printTable } from "./timing.mjs";

async function timeReport(site, name, rows, columns) {
  const table = groups(rows, columns, 4);
  const Data = [table[0].map((_, j) => `x${j + 1}`), ...table];
  const excel = await openAddin(site, { sheets: { Data }, pane: true, prepare: watchPage });
  const { page } = excel;
  const idle = () => page.waitForFunction(() => !document.querySelector("[role=progressbar]"));
  await page.getByRole("radio", { name }).check();
  await page.getByRole("group", { name: "Preview" }).locator("svg").first().waitFor();
  await idle();

  const start = performance.now();
  await page.getByRole("button", { name: "Insert report" }).click();
  await page.getByRole("button", { name: "Copy as values" }).waitFor();
  const insertMs = performance.now() - start;
  await excel.calculated();
  await idle();

  const edits = [];
  for (let edit = 0; edit < 5; edit++) {
    await takeFigures(page);
    excel.type("Data!B9", edit / 7);
    await excel.calculated();
    edits.push(await takeFigures(page));
  }
  await excel.close();
  const median = (key) => edits.map((figures) => figures[key]).sort((a, b) => a - b)[2];
  return [name, `${rows} × ${columns}`, insertMs.toFixed(0), median("busyMs").toFixed(0), held(median("heldMs"))];
}

/** Each report, inserted from the pane into the stand-in for Excel and recalculated after one edited cell. */
export async function timeReports(pattern) {
  const site = await openSite("addin");
  const lines = [];
  for (const name of Object.values(ANALYSIS_NAMES).filter((name) => pattern.test(name))) {
    for (const [rows, columns] of [
      [50, 4],
      [1000, 10],
      [5000, 20],
    ])
      lines.push(await timeReport(site, name, rows, columns));
  }
  await site.close();
  printTable(["Milliseconds", "Table", "Insert, with the stand-in's time", "Recalculate", "Page held"], lines);
}
