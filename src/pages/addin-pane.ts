import { excelWorkbook } from "../hosts/excel/workbook";
import { mountPane } from "../taskpane/mount";

export function showPane(element: HTMLElement): void {
  mountPane(element, excelWorkbook(), { theme: officeTheme() });
}

/** Older builds tell no theme, or only its colours. Office's backgrounds are grey, so one channel gives the shade. */
function officeTheme(): "light" | "dark" | undefined {
  const background = Office.context.officeTheme?.bodyBackgroundColor;
  if (!background) return undefined;
  return parseInt(background.slice(-2), 16) < 128 ? "dark" : "light";
}
