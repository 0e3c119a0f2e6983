import { Accordion, Field, SpinButton } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { t } from "../../language/text";
import type { Choices, Choose } from "../choices";
import { ChoiceField, SwitchField } from "../fields";
import { Fold } from "../layout";
import type { Study } from "../use-study";

interface Props {
  readonly choices: Choices;
  readonly choose: Choose;
}

const LARGEST_SEED = 2 ** 31 - 1;

/** What a beginner can leave alone. */
export function MoreSettings({ study: { kind, listing, choices, choose } }: { study: Study }): ReactNode {
  if (!listing) return null;
  return (
    <Accordion collapsible>
      <Fold value="more" title={t("More settings")}>
        {kind === "hierarchy" && <Joining choices={choices} choose={choose} />}
        {kind === "pca" && (
          <SwitchField
            label={t("Rotate (varimax)")}
            hint={t("Ties each component to fewer columns, so that it is easier to name. It takes at least two.")}
            value={choices.varimax}
            onChange={(varimax) => choose({ varimax })}
          />
        )}
        {kind === "tree" && (
          <ChoiceField
            label={t("Size of the tree")}
            value={choices.cp}
            onChange={(cp) => choose({ cp })}
            options={[
              [0.05, t("Small (cp 0.05)")],
              [0.01, t("Usual (cp 0.01)")],
              [0.002, t("Large (cp 0.002)")],
            ]}
          />
        )}
        {(kind === "kmeans" || kind === "tree") && <SeedField choices={choices} choose={choose} />}
        <SwitchField
          label={t("The first row is a header")}
          value={listing.frame.headerRow !== undefined}
          onChange={(header) => choose({ header })}
        />
      </Fold>
    </Accordion>
  );
}

function Joining({ choices, choose }: Props): ReactNode {
  const byRows = choices.by === "rows";
  return (
    <>
      <ChoiceField
        label={t("Linkage")}
        hint={t("How the distance between two groups is measured.")}
        value={choices.linkage}
        onChange={(linkage) => choose({ linkage })}
        options={[
          ["complete", t("Complete: their farthest members")],
          ["ward", t("Ward: the least added variance")],
          ["average", t("Average: all their members")],
          ["single", t("Single: their nearest members")],
          ["centroid", t("Centroid: their centres")],
        ]}
      />
      <ChoiceField<string | undefined>
        label={t("Distance")}
        value={choices.distance}
        onChange={(distance) => choose({ distance })}
        options={[
          [byRows ? undefined : "euclidean", t("Euclidean: in a straight line")],
          ["manhattan", t("Manhattan: the sum of the differences")],
          [byRows ? "correlation" : undefined, t("Correlation: 1 − r")],
        ]}
      />
    </>
  );
}

function SeedField({ choices, choose }: Props): ReactNode {
  return (
    <Field label={t("Seed")} hint={t("Picks the random starts. The same seed always gives the same result.")}>
      <SpinButton
        min={0}
        max={LARGEST_SEED}
        value={choices.seed}
        incrementButton={{ "aria-label": t("Higher") }}
        decrementButton={{ "aria-label": t("Lower") }}
        onChange={(_, { value, displayValue }) => {
          const seed = value ?? Number(displayValue);
          if (Number.isInteger(seed) && seed >= 0 && seed <= LARGEST_SEED) choose({ seed });
        }}
      />
    </Field>
  );
}
