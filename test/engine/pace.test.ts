import { pacedRows } from "../../src/engine/pace";

/** The number of turns of the event loop in which the rows were made. */
async function turnsFor(rows, columns) {
  let isNewTurn = true;
  let turns = 0;
  const made = await pacedRows(rows, columns, (i) => {
    if (isNewTurn) {
      turns++;
      isNewTurn = false;
      process.nextTick(() => (isNewTurn = true));
    }
    return i;
  });
  expect([made.length, made.every((value, i) => value === i)]).toEqual([rows, true]);
  return turns;
}

test("a small table is made in one go, and a million cells in ten turns or more", async () => {
  expect(await turnsFor(1000, 10)).toBe(1);
  for (const columns of [2, 20, 20_000]) expect(await turnsFor(1e6 / columns, columns)).toBeGreaterThanOrEqual(10);
});
