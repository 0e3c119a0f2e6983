import {
  CellAlertManagerService,
  ErrorType,
  INTERCEPTOR_POINT,
  type ISetFormulaCalculationResultMutation,
  SetFormulaCalculationResultMutation,
  SheetInterceptorService,
} from "@univerjs/preset-sheets-core";
import { CellValueType, ICommandService, InterceptorEffectEnum, ObjectMatrix } from "@univerjs/presets";
import type { Spreadsheet } from "./spreadsheet";

/** The characters that fit in a column of the usual width. */
const SHORT = 9;

/** Shows 1/3 as 0.333 where a cell has no number format. Univer would show 3.3333E-01. */
export function shortenNumbers({ injector }: Spreadsheet): void {
  injector.get(SheetInterceptorService).intercept(INTERCEPTOR_POINT.CELL_CONTENT, {
    displayOnly: true,
    // After the number formats, which turn a number into its text.
    priority: 0,
    effect: InterceptorEffectEnum.Value,
    handler(cell, _, next) {
      const value = Number(cell?.v);
      if (
        cell?.t !== CellValueType.NUMBER ||
        String(cell.v).toLowerCase() !== String(value) ||
        String(value).length <= SHORT
      )
        return next(cell);
      return next({ ...cell, v: shortened(value) });
    },
  });
}

function shortened(value: number): string {
  const size = Math.abs(value);
  if (size < 1e-4 || size >= 1e11) return value.toExponential(2).toUpperCase();
  return size < 0.001 ? value.toPrecision(2) : value.toFixed(size < 1e4 ? 3 : 0);
}

/** Puts a failed function's own message into the note that Univer shows beside a selected error. */
export function showErrorMessages({ api, injector }: Spreadsheet): void {
  // The message travels in the cell's custom data, which a result without any would leave in place.
  injector.get(ICommandService).beforeCommandExecuted(({ id, params }) => {
    if (id !== SetFormulaCalculationResultMutation.id) return;
    for (const sheets of Object.values((params as ISetFormulaCalculationResultMutation).unitData)) {
      for (const results of Object.values(sheets ?? {})) {
        new ObjectMatrix(results ?? {}).forValue((_row, _column, cell) => void (cell && (cell.custom ??= null)));
      }
    }
  });

  const alerts = injector.get(CellAlertManagerService);
  const show = alerts.showAlert.bind(alerts);
  alerts.showAlert = (alert) => {
    const { unitId, subUnitId, row, col } = alert.location;
    const cell = api.getWorkbook(unitId)?.getSheetBySheetId(subUnitId)?.getSheet().getCellRaw(row, col);
    const message = cell?.v === ErrorType.VALUE && cell.custom?.message;
    show(message ? { ...alert, message, width: 320 } : alert);
  };
}
