import type { Workbook } from "../../../src/hosts/workbook";
import type { Addin } from "./addin";

type Method = Exclude<keyof Workbook, "mostFormulaCells" | "onSelectionChange">;

interface Fiber {
  memoizedProps?: { workbook?: Workbook };
  child?: Fiber;
  sibling?: Fiber;
}

/** Runs in the page. The bundle exports nothing, so the `Workbook` is taken from the props that React holds. */
function findWorkbook() {
  const search = (fiber?: Fiber): Workbook | undefined =>
    fiber ? (fiber.memoizedProps?.workbook ?? search(fiber.child) ?? search(fiber.sibling)) : undefined;
  const root = Object.entries(document.querySelector("main")!).find(([key]) => key.startsWith("__reactContainer"));
  return search(root?.[1].stateNode.current);
}

/** The production `Workbook` that the open pane was given, for tests that need no clicks. */
export async function workbookOf({ page }: Addin) {
  const handle = await page.waitForFunction(findWorkbook);
  return {
    handle,
    /** A `Problem` rejects with its sentence. */
    async ask<M extends Method>(method: M, ...args: Parameters<NonNullable<Workbook[M]>>) {
      // As JSON, because Playwright's own way of passing values is slow for large ones.
      const json = await handle.evaluate(
        async (workbook, [method, args]) => JSON.stringify([await workbook![method](...JSON.parse(args))]),
        [method, JSON.stringify(args)],
      );
      return JSON.parse(json)[0] as Awaited<ReturnType<NonNullable<Workbook[M]>>>;
    },
  };
}
