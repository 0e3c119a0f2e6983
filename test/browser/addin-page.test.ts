import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { explain } from "../../src/language/explain";
import { Problem } from "../../src/language/problem";
import { useLanguage } from "../../src/language/text";
import { sample } from "../support/tables";
import { OFFICE_JS } from "./excel/addin";
import { workbookOf } from "./excel/pane-workbook";
import { addinTests } from "./excel/suite";

const open = addinTests();
const BUILD = join(__dirname, "../../dist/addin");

/** Keeps the address of every request of the page and its workers, but for Microsoft's library. */
const listingRequests = (urls: URL[]) => async (page: Page) =>
  page.context().on("request", (request) => request.url().startsWith(OFFICE_JS) || urls.push(new URL(request.url())));

test("the first answer takes under 150 kB gzipped beyond office.js, and the pane loads only when shown", async () => {
  const urls: URL[] = [];
  const excel = await open({ prepare: listingRequests(urls) });
  await excel.call("KMEANS", [[1], [2], [9]], 2);
  const files = [...new Set(urls.map(({ pathname }) => pathname))];
  expect(files).toContainEqual(expect.stringMatching(/\.wasm$/));
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(BUILD, file))).length, 0);
  expect(bytes).toBeLessThan(150_000);
  expect(await excel.page.locator("main > *").count()).toBe(0);

  excel.showPane();
  await workbookOf(excel);
});

test("nothing is requested but the add-in's own files and office.js", async () => {
  const urls: URL[] = [];
  const excel = await open({ pane: true, sheets: { Data: sample("usarrests") }, prepare: listingRequests(urls) });
  await (await workbookOf(excel)).ask("check");
  await excel.formula("=PCA.SCORES(Data!A1:E51)");
  const fetched = urls.filter(({ protocol }) => protocol !== "data:");
  expect(new Set(fetched.map(({ origin }) => origin))).toEqual(new Set([new URL(excel.page.url()).origin]));
  expect(fetched.filter(({ search }) => !/^(\?[0-9a-f]+)?$/.test(search))).toEqual([]);
});

test("the content security policy stops the page from reaching another server", async () => {
  const received: string[] = [];
  const other = createServer((request, response) => response.end(void received.push(request.url!)));
  await once(other.listen(0, "127.0.0.1"), "listening");
  const { page } = await open();
  const blocked = await page.evaluate(
    (url) =>
      new Promise((resolve) => {
        const directives: string[] = [];
        document.onsecuritypolicyviolation = ({ effectiveDirective }) => {
          if (directives.push(effectiveDirective) === 4) resolve(directives.sort());
        };
        fetch(url).catch(() => {});
        for (const tag of ["img", "script", "iframe"]) {
          document.body.append(Object.assign(document.createElement(tag), { src: url }));
        }
      }),
    `http://127.0.0.1:${(other.address() as AddressInfo).port}/`,
  );
  other.close();
  expect(blocked).toEqual(["connect-src", "frame-src", "img-src", "script-src-elem"]);
  expect(received).toEqual([]);
});

test("messages are in Office's display language from the first call on", async () => {
  const excel = await open({ language: "es-MX" });
  const { message } = await excel.call("KMEANS", [[1], [2], [9]], "");
  await useLanguage("es");
  const spanish = explain(new Problem("{{name}} is missing. Give it a value.", { name: "k" }));
  await useLanguage("en");
  expect(message).toBe(spanish);
  expect(await excel.page.getAttribute("html", "lang")).toBe("es");
});

test("the pane follows Office's dark theme", async () => {
  const { page } = await open({ pane: true, dark: true });
  const pane = page.locator(".fui-FluentProvider").first();
  expect(await pane.evaluate((element) => getComputedStyle(element).color)).toBe("rgb(255, 255, 255)");
});
