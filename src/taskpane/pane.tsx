import type { ReactNode } from "react";
import type { Workbook } from "../hosts/workbook";
import { t } from "../language/text";

export function Pane(_: { workbook: Workbook }): ReactNode {
  return <p>{t("Click any cell in your table.")}</p>;
}
