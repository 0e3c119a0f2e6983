import { MessageBar, MessageBarBody, type MessageBarIntent } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { FormulaError } from "../catalog/evaluate";
import { explain } from "../language/explain";
import { Row, Stack } from "./layout";

interface Props {
  readonly intent: MessageBarIntent;
  readonly text: string;
  /** Buttons that offer a way on. */
  readonly children?: ReactNode;
}

export function Notice({ intent, text, children }: Props): ReactNode {
  return (
    <MessageBar intent={intent} layout="multiline" role={intent === "error" ? "alert" : "status"}>
      <MessageBarBody>
        <Stack>
          {text}
          {children && <Row>{children}</Row>}
        </Stack>
      </MessageBarBody>
    </MessageBar>
  );
}

export function Failure({ error, children }: { error: unknown; children?: ReactNode }): ReactNode {
  return (
    <Notice intent="error" text={error instanceof FormulaError ? error.message : explain(error)}>
      {children}
    </Notice>
  );
}
