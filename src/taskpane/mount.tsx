import { createRoot } from "react-dom/client";
import type { Workbook } from "../hosts/workbook";
import { Pane } from "./pane";
import { Themed } from "./themed";

export interface PaneOptions {
  /** The host's own theme. Without it the pane follows the system. */
  readonly theme?: "light" | "dark";
}

/** Fills `element`, which needs a height of its own. The page must have started the engine. */
export function mountPane(element: HTMLElement, workbook: Workbook, { theme }: PaneOptions = {}): void {
  createRoot(element).render(
    <Themed hint={theme}>
      <Pane workbook={workbook} />
    </Themed>,
  );
}
