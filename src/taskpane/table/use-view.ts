import { useCallback, useEffect, useRef, useState } from "react";
import type { Workbook } from "../../hosts/workbook";
import { type Calculation, useCalculation } from "../work/use-calculation";
import { look, type View } from "./find-table";

/** Arrow keys and drags change the selection many times a second. */
const SETTLE_MS = 120;

export interface FollowedView extends View {
  readonly reading: Calculation<View>;
  /** Reads the table again, since no host reports every edit. */
  reread(): void;
}

/** Follows the selection. */
export function useView(workbook: Workbook): FollowedView {
  const [request, setRequest] = useState({ thorough: true });
  const known = useRef<View>({});

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const stop = workbook.onSelectionChange(() => {
      clearTimeout(timer);
      timer = setTimeout(() => setRequest({ thorough: false }), SETTLE_MS);
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [workbook]);

  const reading = useCalculation(
    useCallback(
      async (signal: AbortSignal) => {
        const view = await look(workbook, known.current.table, request.thorough);
        signal.throwIfAborted();
        return (known.current = view);
      },
      [workbook, request],
    ),
  );
  return { ...known.current, reading, reread: () => setRequest({ thorough: true }) };
}
