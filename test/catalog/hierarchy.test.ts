import { evaluate } from "../../src/catalog/evaluate";
import { LIMITS } from "../../src/compute/limits";
import { indices } from "../../src/compute/sequence";
import answers from "../fixtures/hierarchy-from-r.json";
import { sample } from "../support/tables";

const column = (count: number) => indices(count).map((i) => [i]);
const joined = async (name: string, args, separator = "") => (await evaluate(name, args)).flat().join(separator);

describe.each(answers)("as in R, with $distance distance and scale $scale", (answer) => {
  const { data, scale, trees, medoids } = answer;
  const options = `distance=${answer.distance}`;

  test.each(trees)("$linkage linkage", async ({ linkage, merge, order, cut, heights, cophenetic }) => {
    const args = [data, linkage, scale, options];
    const lines = (await evaluate("HCLUST", args)).slice(1) as number[][];
    expect(lines.flatMap((line) => line.slice(1, 3)).join(" ")).toBe(merge);
    expect(lines.reduce((total, line) => total + line[3], 0)).toBeCloseTo(heights, 10);
    expect(await joined("HCLUST.ORDER", args, " ")).toBe(order);
    expect(await joined("HCLUST.CUT", [data, 5, linkage, scale, options])).toBe(cut);
    expect((await evaluate("HCLUST.COPHENETIC", args))[0][0]).toBeCloseTo(cophenetic, 12);
  });

  test("k-medoids", async () => {
    const found = medoids.map((_, i) => joined("KMEDOIDS", [data, i + 2, scale, options]));
    expect(await Promise.all(found)).toEqual(medoids);
  });
});

test.each(["single", "average", "ward"])("DATA.DIST feeds %s linkage as the data does", async (linkage) => {
  const data = sample("usarrests");
  const distances = await evaluate("DATA.DIST", [data, null, true]);
  for (const [name, ...k] of [["HCLUST"], ["HCLUST.CUT", 4], ["HCLUST.COPHENETIC"]] as [string, number?][]) {
    expect(await evaluate(name, [distances, ...k, linkage, null, "input=distances"])).toEqual(
      await evaluate(name, [data, ...k, linkage, true]),
    );
  }
});

// prettier-ignore
describe("on small tables", () => {
  const table = [["a", "b", "c"], [1, 2, 3], [2, 4, 2], [3, 6, 1]];

  test("variables are clustered by correlation, and named", async () => {
    expect(await evaluate("HCLUST.CUT", [table, 2, null, null, "by=columns"])).toEqual([["Variable", "Cluster"], ["a", 1], ["b", 1], ["c", 2]]);
    expect((await evaluate("DATA.DIST", [table, null, null, "by=columns"]))[1]).toEqual(["a", 0, 0, expect.closeTo(2, 14)]);
  });

  test("cosine distance ignores length", async () => {
    expect((await evaluate("DATA.DIST", [[[1, 0], [1e9, 0], [0, 3]], "cosine"]))[0]).toEqual([0, 0, 1]);
  });

  test("gower counts a different category as a whole range, scaled or not", async () => {
    const mixed = [["Age", "Pet"], [20, "cat"], [30, "dog"], [60, "eel"]];
    for (const scale of [false, true]) expect((await evaluate("DATA.DIST", [mixed, "gower", scale]))[1]).toEqual([1, 0, 0.625, 1]);
  });

  test("a cut at a height keeps the merges at it, and skips missing rows", async () => {
    const cut = await evaluate("HCLUST.CUT", [[["x"], [0], ["NA"], [2], [7]], null, "single", null, "height=2"]);
    expect(cut).toEqual([["Cluster"], [1], [{ error: "#N/A" }], [1], [2]]);
  });

  test("a triangle without its diagonal gives a line for the first item too", async () => {
    expect(await joined("HCLUST.CUT", [[[9, null], [7, 1]], 2, null, null, "input=distances"])).toBe("122");
  });

  test("equal distances have no cophenetic correlation", async () => {
    expect(await evaluate("HCLUST.COPHENETIC", [[[1, 0, 0], [0, 1, 0], [0, 0, 1]], "average"])).toEqual([[{ error: "#N/A" }]]);
  });

  test.each([
    ["HCLUST", [[[1]]], "two or more"],
    ["HCLUST.CUT", [table], "k is missing"],
    ["HCLUST.CUT", [table, 4], "number of items is 3"],
    ["HCLUST.CUT", [[[0, 0], [10, 0], [5, 9]], null, "centroid", null, "height=9.5"], "cannot be cut at a height"],
    ["HCLUST", [[["a", "flat"], [1, 0.3], [2, 0.1 + 0.2]], null, null, "by=columns"], '"flat"'],
    ["DATA.DIST", [[[1, 2], [0, 0]], "cosine"], 'item "2" are all 0'],
    ["KMEDOIDS", [[[1], [1], [2]], 3], "distinct rows is 2"],
    ["HCLUST", [column(LIMITS.matrixItems + 1)], "ward linkage"],
    ["HCLUST", [column(LIMITS.treeItems + 1), "ward"], "limit for a tree"],
    ["KMEDOIDS", [column(LIMITS.medoidRows + 1), 2], "limit for KMEDOIDS"],
    ["DATA.DIST", [column(5001)], "The result would have"],
  ])("%s refuses case %#", async (name, args, words) => {
    await expect(evaluate(name, args)).rejects.toThrow(words);
  });
});

test("numbering=centre gives each row the same number however the table is sorted", async () => {
  const rows = [
    [9, 1],
    [1, 2],
    [5, 7],
    [1.5, 2],
    [9.5, 1],
  ];
  const cut = async (table) => (await evaluate("HCLUST.CUT", [table, 3, null, null, "numbering=centre"])).flat();
  expect(await cut(rows)).toEqual([3, 1, 2, 1, 3]);
  expect(await cut([...rows.slice(2), ...rows.slice(0, 2)])).toEqual([2, 1, 3, 3, 1]);
});
