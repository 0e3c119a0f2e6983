import { matrixOf } from "../../src/compute/matrix";
import { sharedTask } from "../../src/engine/jobs";

test("a task runs in a worker", async () => {
  const moments = await sharedTask("momentsOf", () => 1)(new AbortController().signal, matrixOf([[1], [3]]));
  expect([...moments.means]).toEqual([2]);
});
