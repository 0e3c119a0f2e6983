import { gzipSync } from "node:zlib";
import { openSite } from "../browser/browser";
import { openAddin } from "../browser/excel/addin";
import { sample } from "../support/tables";
import { takeFigures, watchPage } from "./in-page";
import { printTable } from "./timing.mjs";

async function load(site) {
  const sizes = new Map();
  const prepare = async (page) => {
    await watchPage(page);
    page.on("response", (response) => {
      if (response.url().startsWith(site.url))
        sizes.set(
          response.url(),
          response.body().then((body) => gzipSync(body).length),
        );
    });
  };
  const excel = await openAddin(site, { prepare });
  await excel.call("KMEANS", sample("usarrests"), 4);
  const { firstAnswerAt, busyMs } = await takeFigures(excel.page);
  const loadedAt = await excel.page.evaluate(() => performance.getEntriesByType("navigation")[0].loadEventEnd);
  const bytes = (await Promise.all(sizes.values())).reduce((a, b) => a + b);
  await excel.close();
  return [firstAnswerAt, firstAnswerAt - loadedAt, busyMs, bytes / 1000];
}

/** The median of seven loads of the add-in's page, each with an empty cache, up to the first answer of KMEANS. */
export async function timeStartup() {
  const site = await openSite("addin");
  const loads = [];
  while (loads.length < 7) loads.push(await load(site));
  await site.close();
  const medians = loads[0].map((_, j) =>
    loads
      .map((figures) => figures[j])
      .sort((a, b) => a - b)[3]
      .toFixed(0),
  );
  printTable(["From navigation, ms", "From page loaded, ms", "From the call, ms", "Own files gzipped, kB"], [medians]);
}
