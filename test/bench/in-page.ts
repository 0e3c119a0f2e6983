import type { Page } from "playwright-core";

/**
 * Runs in the page before office.js. It keeps the add-in's functions, and watches how long any of them is at work and
 * how long the page's thread is held. Office.js's own pauses between batches of results are thereby left out.
 */
function watch() {
  const probe = { functions: {}, busyMs: 0, heldMs: 0, firstAnswerAt: 0 };
  let [pending, since] = [0, 0];
  const timed =
    (run) =>
    async (...args) => {
      if (pending++ === 0) since = performance.now();
      try {
        return await run(...args);
      } finally {
        probe.firstAnswerAt ||= performance.now();
        if (--pending === 0) probe.busyMs += performance.now() - since;
      }
    };
  Object.assign(window, { probe });
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) probe.heldMs = Math.max(probe.heldMs, duration);
  }).observe({ type: "longtask" });
  // Office.js has defined `associate` by the time that the parser is done and the add-in's deferred script runs.
  document.addEventListener(
    "readystatechange",
    () => {
      const { associate } = CustomFunctions;
      CustomFunctions.associate = (id, run) => associate(id, (probe.functions[id] = timed(run)));
    },
    { once: true },
  );
}

export const watchPage = (page: Page) => page.addInitScript(watch);

/** The figures since the last look. Chromium reports only tasks of 50 ms or more. */
export function takeFigures(page: Page) {
  return page.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve, 20));
    const { busyMs, heldMs, firstAnswerAt } = window.probe;
    Object.assign(window.probe, { busyMs: 0, heldMs: 0 });
    return { busyMs, heldMs, firstAnswerAt };
  });
}

export const held = (ms) => (ms ? ms.toFixed(0) : "< 50");
