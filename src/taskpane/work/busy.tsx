import { Button, makeStyles, ProgressBar } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { t } from "../../language/text";
import { Hint } from "../layout";

const useStyles = makeStyles({
  busy: { display: "flex", alignItems: "center", gap: "8px", minHeight: "24px", "& button": { flexShrink: 0 } },
  bar: { flexGrow: 1, display: "grid", gap: "2px" },
});

interface Props {
  readonly label: string;
  /** From 0 to 1, if it is known. */
  readonly share?: number;
  readonly onCancel?: () => void;
}

export function Busy({ label, share, onCancel }: Props): ReactNode {
  const styles = useStyles();
  return (
    <div className={styles.busy} role="group" aria-label={label}>
      <div className={styles.bar}>
        <Hint>{label}</Hint>
        <ProgressBar value={share} aria-label={label} />
      </div>
      {onCancel && (
        <Button size="small" onClick={onCancel}>
          {t("Cancel")}
        </Button>
      )}
    </div>
  );
}
