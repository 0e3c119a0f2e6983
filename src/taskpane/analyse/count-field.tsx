import { Field, Slider } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { t } from "../../language/text";
import type { Choose } from "../choices";
import { CalculationStatus } from "../work/calculation-status";
import type { Plan } from "./use-plan";

export function CountField({ count, choose }: { count: Plan["count"]; choose: Choose }): ReactNode {
  const { choice, min, max, value, suggestion } = count;
  return (
    <div>
      <Field
        label={choice === "components" ? t("Components: {{value}}", { value }) : t("Clusters: {{value}}", { value })}
        hint={suggestion.value?.reason}
      >
        <Slider
          min={min}
          max={max}
          value={value}
          disabled={min === max}
          onChange={(_, moved) => choose({ [choice]: moved.value })}
        />
      </Field>
      {/* What stops a suggestion stops the preview too, which reports it. */}
      {suggestion.state !== "failed" && <CalculationStatus label={t("Looking for a good number…")} of={suggestion} />}
    </div>
  );
}
