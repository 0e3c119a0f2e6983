import { Button, MessageBar, MessageBarBody, type MessageBarIntent } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { FormulaError } from "../catalog/evaluate";
import { explain } from "../language/explain";
import { t } from "../language/text";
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

export function Retry({ onClick }: { onClick(): void }): ReactNode {
  return (
    <Button size="small" onClick={onClick}>
      {t("Try again")}
    </Button>
  );
}

/** Shows a fault in drawing its children as a message, where React would empty the whole pane. */
export function Guarded({ children }: { children: ReactNode }): ReactNode {
  return (
    <ErrorBoundary
      fallbackRender={({ error, resetErrorBoundary }) => (
        <Failure error={error}>
          <Retry onClick={resetErrorBoundary} />
        </Failure>
      )}
    >
      {children}
    </ErrorBoundary>
  );
}
