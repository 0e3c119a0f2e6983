import type { ReactNode } from "react";
import { t } from "../../language/text";
import { Hint, Row } from "../layout";
import { Failure, Retry } from "../notice";
import { Busy } from "./busy";
import type { Calculation } from "./use-calculation";

/** What stands in for a calculation's answer until there is one. */
export function CalculationStatus({ label, of }: { label: string; of: Calculation<unknown> }): ReactNode {
  const retry = <Retry onClick={of.retry} />;
  switch (of.state) {
    case "running":
      return <Busy label={label} onCancel={of.cancel} />;
    case "failed":
      return <Failure error={of.error}>{retry}</Failure>;
    case "cancelled":
      return (
        <Row>
          <Hint>{t("Cancelled.")}</Hint>
          {retry}
        </Row>
      );
  }
}
