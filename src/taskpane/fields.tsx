import { Field, makeStyles, Select, Switch } from "@fluentui/react-components";
import type { ReactNode } from "react";

const useStyles = makeStyles({
  // A long option must not widen the pane.
  field: { gridTemplateColumns: "minmax(0, 1fr)", "& select": { minWidth: 0, textOverflow: "ellipsis" } },
  switch: { marginLeft: "-8px" },
});

interface Props<T> {
  readonly label: string;
  readonly hint?: string;
  readonly value: T;
  onChange(value: T): void;
}

export function ChoiceField<const T>(
  props: Props<T> & { options: readonly (readonly [value: T, text: string])[] },
): ReactNode {
  const { label, hint, value, options, onChange } = props;
  return (
    <Field className={useStyles().field} label={label} hint={hint}>
      <Select
        value={options.findIndex(([option]) => option === value)}
        onChange={(_, chosen) => onChange(options[Number(chosen.value)][0])}
      >
        {options.map(([, text], i) => (
          <option key={i} value={i}>
            {text}
          </option>
        ))}
      </Select>
    </Field>
  );
}

export function SwitchField({ label, hint, value, onChange }: Props<boolean>): ReactNode {
  const styles = useStyles();
  return (
    <Field hint={hint}>
      <Switch
        className={styles.switch}
        label={label}
        checked={value}
        onChange={(_, { checked }) => onChange(checked)}
      />
    </Field>
  );
}
