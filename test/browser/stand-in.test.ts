import { addinTests } from "./excel/suite";

const open = addinTests();

// office.js itself checks no arguments. These show that the stand-in does, so that its accepting a request means something.
const MISTAKES = {
  "sheet.getRange('A1').load('valeus')": "ApiNotFound",
  "sheet.getRange('A0:B').load('values')": "InvalidArgument",
  "sheet.getRangeByIndexes(0, 0, 0, 1).load('values')": "InvalidArgument",
  "sheet.getRange('A1:B2').formulas = [[1, 2, 3]]": "InvalidArgument",
  "sheet.getRange('A1').formulas = [['=SUM(1']]": "InvalidArgument",
  "sheet.getRange('A1').formulas = [['x'.repeat(6e6)]]": "RequestPayloadSizeLimitExceeded",
  "sheet.getRange('A1').format.horizontalAlignment = 'Middle'": "InvalidArgument",
  "context.workbook.worksheets.add('a/b')": "InvalidArgument",
  "sheet.charts.add('Banana', sheet.getRange('A1'), 'Columns')": "InvalidArgument",
  "series().markerSize = 1": "InvalidArgument",
  "series().setValues(sheet.getRange('A1:B2'))": "InvalidArgument",
  "series().points.getItemAt(2).hasDataLabel = true": "InvalidArgument",
  "series().points.getItemAt(0).dataLabel.position = 'Top'": "InvalidOperation",
};

test("the stand-in refuses what Excel would, and office.js what is newer than the manifest allows", async () => {
  const excel = await open();
  const codeOf = (statement: string) =>
    excel.page.evaluate(`Excel.run(async (context) => {
      const sheet = context.workbook.worksheets.getActiveWorksheet();
      const series = () => sheet.charts.add("XYScatter", sheet.getRange("A1:A2"), "Columns").series.getItemAt(0);
      ${statement};
    }).catch((error) => error.code)`);
  for (const [statement, code] of Object.entries(MISTAKES)) {
    expect([statement, await codeOf(statement)]).toEqual([statement, code]);
  }
  expect(excel.errors.splice(0)).toHaveLength(Object.keys(MISTAKES).length);
  // ExcelApi 1.13. It never reaches the stand-in.
  expect(await codeOf("sheet.getRange('A1').getExtendedRange('Down')")).toBe("ApiNotFound");
});
