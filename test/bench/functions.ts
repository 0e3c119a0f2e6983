import { createRequire } from "node:module";
import { catalog } from "../../src/catalog/functions";
import { openSite } from "../browser/browser";
import { openAddin } from "../browser/excel/addin";
import { groups } from "./data.mjs";
import { held, takeFigures, watchPage } from "./in-page";
import { bestOf, nudge, printTable } from "./timing.mjs";

const { evaluate } = createRequire(import.meta.url)("../../dist/lib");

const SMALL = [200, 7];
/** A million cells, or less where the method or its result grows with the square of the rows. */
function largeFor(id) {
  if (/^MATRIX\.(EIGEN|SVD)/.test(id)) return [300, 300];
  if (id === "DATA.DIST") return [500, 21];
  if (/HCLUST|DENDROGRAM|KMEDOIDS|SILHOUETTE|CLUSTER\.(SUMMARY|QUALITY)/.test(id)) return [5000, 21];
  return [48_000, 21];
}

function argumentsFor({ id, params, example }, [rows, columns]) {
  const data = groups(rows, columns, 5);
  const labels = data.map(([first]) => [Math.round(Math.abs(first))]);
  const symmetric = () => data.slice(0, columns).map((row, i) => row.map((value, j) => value + data[j][i]));
  const given = {
    data,
    newdata: data,
    matrix: id.startsWith("MATRIX") && symmetric(),
    centers: data.slice(0, 5),
    vector: data.map(([first]) => [first]),
    first: data.map(([, second]) => [Math.round(second) + 0.5]),
    ...{ onto: labels, second: labels, target: labels, k: 5, clusters: 5, start: 5, components: 2, scale: true },
  };
  return Object.entries(params).map(([name, { optional }], i) => given[name] ?? (optional ? null : example.args[i]));
}

/** Changes the table, but leaves a symmetric matrix symmetric. */
function edit(args) {
  const table = args.findLast((arg) => Array.isArray(arg) && arg.length > 5 && arg[0].length > 1) ?? args[0];
  if (table.length === table[0].length) table[0][0] *= 1 + 1e-9;
  else nudge(table);
  return args;
}

async function inChromium(page, id, args) {
  const runs = [];
  for (let run = 0; run < 2; run++) {
    await page.evaluate((json) => void (window.args = JSON.parse(json)), JSON.stringify(edit(args)));
    await takeFigures(page);
    // From a timer, since Chromium does not count the time of an evaluated script as a task.
    const refused = await page.evaluate(
      (id) =>
        new Promise((resolve) =>
          setTimeout(() =>
            window.probe.functions[id](...window.args, {}).then(
              () => resolve(""),
              (error) => resolve(error.message),
            ),
          ),
        ),
      id,
    );
    if (refused && !refused.includes("5 MB")) throw new Error(`${id}: ${refused}`);
    runs.push({ ...(await takeFigures(page)), refused });
    // A large result makes the next one wait for room in Excel's next request.
    if (args[0].length > 1000 && !refused) await page.waitForTimeout(2500);
  }
  return runs;
}

/** Every function, with no cached fit: through `evaluate` in Node, and as Excel calls it in Chromium. */
export async function timeFunctions(pattern) {
  const site = await openSite("addin");
  const { page } = await openAddin(site, { prepare: watchPage });
  const lines = [];
  for (const entry of catalog.filter(({ id }) => pattern.test(id))) {
    const line = [entry.id, largeFor(entry.id).join(" × ")];
    for (const shape of [SMALL, largeFor(entry.id)]) {
      const args = argumentsFor(entry, shape);
      line.push((await bestOf(() => evaluate(entry.id, edit(args)))).ms.toFixed(1));
      const runs = await inChromium(page, entry.id, args);
      line.push(runs[1].refused ? "over 5 MB" : runs[1].busyMs.toFixed(1));
      if (shape !== SMALL) line.push(held(Math.max(...runs.map(({ heldMs }) => heldMs))));
    }
    lines.push(line);
  }
  await site.close();
  printTable(
    ["Milliseconds", "Large is", `${SMALL.join(" × ")}: Node`, "Chromium", "Large: Node", "Chromium", "Page held"],
    lines,
  );
}
