import { evaluate } from "../catalog/evaluate";
import { browserPlatform } from "../engine/browser-platform";
import { startEngine } from "../engine/jobs";
import { registerFunctions } from "../hosts/excel/functions";
import { currentLanguage, t, useLanguage } from "../language/text";

/** What Office tells a shared runtime as it starts. Its typings leave this out. */
interface Start {
  readonly host: Office.HostType | null;
  readonly addin?: { readonly visibilityMode?: string } | null;
}

const main = document.querySelector("main")!;

const ready = Office.onReady().then(async (start: Start) => {
  await useLanguage(Office.context.displayLanguage ?? navigator.language);
  document.documentElement.lang = currentLanguage();
  return start;
});

startEngine(browserPlatform);
registerFunctions(ready);
// Fetches the kernels and starts a worker while Office is still starting. A fault shows in the first real call.
evaluate("KMEANS", [[[0], [1]], 2]).catch(() => undefined);

// Excel also starts this page, unseen, just to calculate formulas. The pane's much larger code waits until it is shown.
void ready.then(({ host, addin }) => {
  if (!host) main.textContent = t("This page is the Eigensheet add-in. Open it from the Home tab in Excel.");
  else if (addin?.visibilityMode === Office.VisibilityMode.hidden) void untilShown().then(loadPane);
  else loadPane();
});

function untilShown(): Promise<unknown> {
  return new Promise((resolve) => {
    void Office.addin.onVisibilityModeChanged(({ visibilityMode }) => {
      if (visibilityMode === Office.VisibilityMode.taskpane) resolve(visibilityMode);
    });
    // The pane may have been opened before Excel heard of the listener above.
    for (const sign of ["focus", "pointerover"]) addEventListener(sign, resolve, { once: true });
  });
}

function loadPane(): void {
  import("./addin-pane").then(
    ({ showPane }) => showPane(main),
    () => {
      const retry = document.createElement("button");
      retry.textContent = t("The pane could not be loaded. Check the connection, then click here.");
      retry.onclick = loadPane;
      main.replaceChildren(retry);
    },
  );
}
