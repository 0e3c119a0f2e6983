import { Button } from "@fluentui/react-components";
import { type ReactNode, useCallback } from "react";
import type { Workbook } from "../../hosts/workbook";
import { t } from "../../language/text";
import { isTooBigForFormulas } from "../../reports/build";
import { reopen } from "../../reports/recipe";
import { Hint, Section } from "../layout";
import { Notice } from "../notice";
import type { Report } from "../table/find-table";
import { useCalculation } from "../work/use-calculation";
import type { Command, Commands } from "../work/use-command";
import { addScoringSheet, copyAsValues, refresh } from "./sheet-commands";

interface Props {
  readonly workbook: Workbook;
  readonly report: Report;
  readonly commands: Commands;
}

/** What can be done with the report in front. */
export function ReportSection({ workbook, report, commands }: Props): ReactNode {
  const { recipe, sheet } = report;
  const order = useCalculation(useCallback(() => reopen(recipe, sheet, workbook), [recipe, sheet, workbook]));
  const analysis = order.value?.analysis;
  const tool = (label: string, purpose: string, command: Command): ReactNode => (
    <div>
      <Button size="small" disabledFocusable={commands.busy} onClick={() => commands.run(command)}>
        {label}
      </Button>{" "}
      <Hint>{purpose}</Hint>
    </div>
  );
  return (
    <Section title={t("Report {{sheet}}", { sheet })}>
      {analysis && isTooBigForFormulas(analysis, workbook) && (
        <Notice intent="info" text={t("This report holds values. After changing the table, press Refresh.")} />
      )}
      {tool(t("Refresh"), t("Builds it anew, with any added rows."), refresh(workbook, report))}
      {tool(t("Copy as values"), t("To hand in or share."), copyAsValues(workbook, report))}
      {(analysis?.kind === "kmeans" || analysis?.kind === "pca") &&
        tool(t("Scoring sheet"), t("Scores new rows without Eigensheet."), addScoringSheet(workbook, report))}
    </Section>
  );
}
