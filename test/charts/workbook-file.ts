import Zip from "adm-zip";
import { Chart, ChartRange, ChartSeries, Formula, Workbook } from "wasm-xlsxwriter";
import { isError } from "../../src/cells/cell";
import { indices, sum } from "../../src/compute/sequence";
import { parseReference } from "../browser/excel/addresses";
import { cellAt, type SheetRecord } from "../browser/excel/model";
import { chartXml, UNITS_PER_POINT } from "./chart-xml";

const ROW_HEIGHT = 15;

/** An .xlsx file with a recorded sheet's values, and one page that prints its chart and nothing else. */
export function workbookFile(sheet: SheetRecord): Buffer {
  const [chart] = sheet.charts;
  const { column, columns, rows } = chart.area!;
  const widthOf = (j: number) =>
    sheet.formats.findLast(({ area, format }) => area.column === j && format?.columnWidth)!.format!.columnWidth!;
  const [width, height] = [sum(indices(columns).map((j) => widthOf(column + j))), ROW_HEIGHT * rows];

  const workbook = new Workbook();
  const placeholder = Chart.newScatter().pushSeries(
    new ChartSeries()
      .setCategories(ChartRange.newFromString("Chart!A1"))
      .setValues(ChartRange.newFromString("Chart!A1")),
  );
  workbook.addWorksheet().setName("Chart").setLandscape().setPrintFitToPages(1, 1).insertChart(0, 0, placeholder);
  const cells = workbook.addWorksheet().setName(sheet.name).setPrintArea(0, 0, 1, 1);
  sheet.values.forEach((line, i) =>
    line.forEach((cell, j) => {
      if (isError(cell)) cells.writeFormula(i, j, new Formula("=NA()").setResult(cell.error));
      else if (cell !== null) cells.write(i, j, cell);
    }),
  );

  const follow = (formula: string) => {
    const { area } = parseReference(formula.slice(1))!;
    return cellAt(sheet, area.row, area.column);
  };
  const zip = new Zip(Buffer.from(workbook.saveToBufferSync()));
  zip.updateFile("xl/charts/chart1.xml", Buffer.from(chartXml(chart, width, height, follow)));
  // Anchored to cells, the chart would stretch with the fonts of this machine.
  const drawing = zip
    .readAsText("xl/drawings/drawing1.xml")
    .replace(/twoCellAnchor[^>]*/g, "oneCellAnchor")
    .replace(/<xdr:to>.*<\/xdr:to>/, `<xdr:ext cx="${UNITS_PER_POINT * width}" cy="${UNITS_PER_POINT * height}"/>`);
  zip.updateFile("xl/drawings/drawing1.xml", Buffer.from(drawing));
  return zip.toBuffer();
}
