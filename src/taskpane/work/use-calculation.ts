import { startTransition, useEffect, useState } from "react";

export type Calculate<T> = (signal: AbortSignal) => Promise<T>;

export interface Calculation<T> {
  readonly state: "idle" | "running" | "done" | "failed" | "cancelled";
  /** The answer to the present question. */
  readonly value?: T;
  /** The answer to this or an earlier question, to show until the next one arrives. */
  readonly latest?: T;
  readonly error?: unknown;
  cancel(): void;
  retry(): void;
}

interface Outcome<T> extends Pick<Calculation<T>, "state" | "value" | "error"> {
  readonly of: Calculate<T>;
}

/** Runs `calculate` whenever it is a new function, and aborts the run that this supersedes. */
export function useCalculation<T>(calculate: Calculate<T> | undefined): Calculation<T> {
  const [outcome, setOutcome] = useState<Outcome<T>>();
  const current = outcome?.of === calculate ? outcome : undefined;

  useEffect(() => {
    if (!calculate || current) return;
    const controller = new AbortController();
    const settle = (result: Omit<Outcome<T>, "of">): void => {
      // As a transition, React gives way to the page while it shows a large result.
      if (!controller.signal.aborted) startTransition(() => setOutcome({ of: calculate, ...result }));
    };
    calculate(controller.signal).then(
      (value) => settle({ state: "done", value }),
      (error) => settle({ state: "failed", error }),
    );
    return () => controller.abort();
  }, [calculate, current]);

  return {
    state: calculate ? "running" : "idle",
    ...current,
    latest: outcome?.value,
    cancel: () => calculate && setOutcome({ of: calculate, state: "cancelled" }),
    retry: () => setOutcome(undefined),
  };
}
