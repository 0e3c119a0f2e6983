import type { ReactNode } from "react";
import { LIMITS } from "../../compute/limits";
import { t } from "../../language/text";
import { ChoiceField, SwitchField } from "../fields";
import { Stack } from "../layout";
import { holdsGroups } from "../table/listing";
import type { Study } from "../use-study";
import { CountField } from "./count-field";
import type { Plan } from "./use-plan";

/** The few settings that change the answer most. */
export function Settings({ study, plan }: { study: Study; plan: Plan }): ReactNode {
  const { kind, choices, choose, selection } = study;
  const labelled = selection?.labels !== undefined;
  // A correlation has no units.
  const unitFree = labelled || (kind === "hierarchy" && choices.by === "columns" && !choices.distance);
  return (
    <Stack>
      {kind === "tree" && <LabelsField study={study} />}
      {kind === "hierarchy" && (
        <ChoiceField
          label={t("What to group")}
          value={choices.by}
          onChange={(by) => choose({ by, distance: undefined, groups: undefined })}
          options={[
            ["rows", t("Rows")],
            ["columns", t("Columns (variables)")],
          ]}
        />
      )}
      {!unitFree && (
        <SwitchField
          label={t("Scale, so that all columns count alike")}
          hint={plan.scaling.reason}
          value={plan.analysis.scale}
          onChange={(scale) => choose({ scale })}
        />
      )}
      {!labelled && <CountField count={plan.count} choose={choose} />}
    </Stack>
  );
}

function LabelsField({ study: { listing, selection, choose } }: { study: Study }): ReactNode {
  const groupings = listing?.columns.filter((column) => holdsGroups(listing.frame, column, LIMITS.chartClusters)) ?? [];
  return (
    <ChoiceField<string | undefined>
      label={t("Groups to explain")}
      value={selection?.labels?.key}
      onChange={(labels) => choose({ labels })}
      options={[
        [undefined, t("K-means clusters of the ticked columns")],
        ...groupings.map(({ key, label }) => [key, t("Those in column {{column}}", { column: label })] as const),
      ]}
    />
  );
}
