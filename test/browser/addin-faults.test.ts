import type { Route } from "playwright-core";
import { addinTests } from "./excel/suite";

const open = addinTests();
const SMALL = [[1], [2], [9]];
const ANSWER = { cells: [[1], [1], [2]] };
const failure = (message: RegExp) => ({ cells: [[{ error: "#VALUE!" }]], message: expect.stringMatching(message) });

/** With the pane closed, the only script with a hashed name that is fetched first is the worker's. */
const CHUNK = /\/[0-9a-f]+\.js$/;
const script = (body: string) => (route: Route) => route.fulfill({ contentType: "text/javascript", body });

test.each([
  ["a worker cannot start", CHUNK, (route: Route) => route.abort(), /stopped unexpectedly.*Recalculate/],
  ["a worker crashes", CHUNK, script("onmessage = () => { throw Error('crash') }"), /crash.*Recalculate/],
  ["a worker runs out of memory", CHUNK, script("onmessage = () => new ArrayBuffer(2 ** 50)"), /memory is short/],
  ["the kernels are not found", /\.wasm$/, (route: Route) => route.fulfill({ status: 404 }), /could not load.*404/],
  ["the kernels arrive damaged", /\.wasm$/, script("<html>"), /could not load.*Check the connection/],
])("when %s the cell says so, and the next call works", async (_, url, fault, message) => {
  const excel = await open({ prepare: (page) => page.route(url, fault) });
  expect(await excel.call("KMEANS", SMALL, 2)).toEqual(failure(message));
  await excel.page.unroute(url);
  expect(await excel.call("KMEANS", SMALL, 2)).toEqual(ANSWER);
});

test("without WebAssembly SIMD the cell says what to update", async () => {
  const excel = await open({ prepare: (page) => page.addInitScript(() => (WebAssembly.validate = () => false)) });
  expect(await excel.call("KMEANS", SMALL, 2)).toEqual(failure(/needs WebAssembly SIMD.*Update/));
});

test("a result still arrives when the request that carries it fails", async () => {
  const excel = await open();
  excel.failWhen = () => excel.errors.length === 0;
  expect(await excel.call("KMEANS", SMALL, 2)).toEqual(ANSWER);
  expect(excel.errors.splice(0)).toHaveLength(1);
});

test("a pane that fails to load offers to try again", async () => {
  const { page, showPane } = await open();
  await page.route(CHUNK, (route) => route.abort());
  showPane();
  const retry = page.getByRole("button", { name: "The pane could not be loaded" });
  await retry.waitFor();
  await page.unroute(CHUNK);
  await retry.click();
  await page.locator(".fui-FluentProvider").first().waitFor();
});
