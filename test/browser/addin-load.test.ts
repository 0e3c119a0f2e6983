import { evaluate } from "../../src/catalog/evaluate";
import { indices } from "../../src/compute/sequence";
import { groups } from "../support/tables";
import { addinTests } from "./excel/suite";

const open = addinTests();
const SMALL = [[1], [2], [9]];
/** Minutes of work for every worker, so that it ends only if it is cancelled. */
const ENDLESS = [groups(20_000, 10, 1), 20, 5000] as const;

test("1,000 formulas at once each get their own answer", async () => {
  const excel = await open();
  const tables = indices(1000).map((i) => groups(12, 2, 2, i));
  const outcomes = await Promise.all(tables.map((table) => excel.call("WITHINSS", table, 2)));
  const expected = await Promise.all(tables.map((table) => evaluate("WITHINSS", [table, 2])));
  expect(outcomes).toEqual(expected.map((cells) => ({ cells })));
});

test("after 200 quick edits the last answer stands, and the superseded work has stopped", async () => {
  const table = groups(2000, 5, 1);
  const excel = await open({ sheets: { Data: table } });
  excel.type("G1", 40);
  excel.type("G2", 10_000);
  excel.type("H1", "=WITHINSS(A1:E2000,G1,G2)");
  // Run to their ends, these would take hours.
  for (let edit = 1; edit < 200; edit++) {
    excel.type("G2", 10_000 - edit);
    await excel.page.evaluate(() => undefined);
  }
  excel.type("G2", 2);
  await excel.calculated();
  expect(excel.cells("H1:H40")).toEqual(await evaluate("WITHINSS", [table, 40, 2]));
});

test("a small formula is not stuck behind a large one, and cancelling stops the large one's workers", async () => {
  const excel = await open();
  const large = excel.start("KMEANS", ENDLESS);
  let ended = false;
  void large.outcome.then(() => (ended = true));
  // The first small call may overtake the large one before it has taken the workers.
  for (const k of [1, 2, 3]) expect((await excel.call("WITHINSS", SMALL, k)).cells).toHaveLength(k);
  expect(ended).toBe(false);

  const stopped = Promise.race(excel.page.workers().map((worker) => worker.waitForEvent("close")));
  large.cancel();
  await stopped;
  expect(await excel.call("KMEANS", SMALL, 2)).toEqual({ cells: [[1], [1], [2]] });
});

test("cancelling one formula spares another that shares its fit", async () => {
  const excel = await open();
  const table = groups(3000, 4, 3);
  const [first, second] = [excel.start("KMEANS", [table, 6, 100]), excel.start("WITHINSS", [table, 6, 100])];
  await excel.page.evaluate(() => undefined);
  first.cancel();
  expect(await second.outcome).toEqual({ cells: await evaluate("WITHINSS", [table, 6, 100]) });
});

test("work past a limit is refused with the limit and a remedy", async () => {
  const excel = await open();
  const [starts, work] = await Promise.all([
    excel.call("KMEANS", SMALL, 2, 1e6),
    excel.call("KMEANS", groups(5000, 10, 1), 2000, 10_000),
  ]);
  expect(starts.message).toMatch(/nstart can be at most 10,000/);
  expect(work.message).toMatch(/the limit is .* Use fewer/);
});

test("a result too large for Excel is refused in its cell, and large ones that fit alone all arrive", async () => {
  const excel = await open();
  const table = groups(30_000, 10, 3);
  const [tooLarge, ...fitting] = await Promise.all([10, 5, 6].map((count) => excel.call("PCA.SCORES", table, count)));
  expect(tooLarge.message).toMatch(/30,000 × 10 cells.*5 MB.*fewer columns/);
  expect(fitting.map(({ cells }) => [cells.length, cells[0].length])).toEqual([
    [30_000, 5],
    [30_000, 6],
  ]);
});

test("100,000 × 20 works for k-means and PCA, and 64 × 6,830 for PCA", async () => {
  const excel = await open();
  const tall = groups(100_000, 20, 3).map((row) => row.map(Math.round));
  const calls = [
    ["WITHINSS", tall, 3, 1],
    ["PCA.VAREXPLAINED", tall],
    ["PCA.SCORES", groups(64, 6830, 3)],
  ] as const;
  for (const [name, ...args] of calls) {
    expect(await excel.call(name, ...args)).toEqual({ cells: await evaluate(name, args) });
  }
});
