import { evaluate } from "../../src/catalog/evaluate";
import cases from "../fixtures/rpart.json";
import { sample } from "../support/tables";

const iris = sample("iris").map((row) => row.slice(0, 4));
const species = sample("iris", ["Species"]);

// Simulated rows, and what R 4.5's rpart(y ~ a + b + g, method = "class", cp, minsplit) makes of them.
test.each(cases)(
  "grows rpart's tree at cp $cp and minsplit $minsplit",
  async ({ a, b, g, y, cp, minsplit, predicted, leaves }) => {
    const data = a.split(" ").map((value, i) => [+value, +b.split(" ")[i], g[i]]);
    const args = [data, [...y].map((label) => [label]), cp, `minsplit=${minsplit}`];
    expect((await evaluate("TREE.PREDICT", [data, ...args])).join("")).toBe(predicted);
    expect(await evaluate("TREE.RULES", args)).toHaveLength(leaves + 1);
  },
);

test("a rule names each variable once", async () => {
  const rules = await evaluate("TREE.RULES", [iris.map((row) => [row[2]]), species]);
  expect(rules.map(([rule]) => rule)).toEqual([
    "Rule",
    "Petal.Length < 2.45",
    "2.45 ≤ Petal.Length < 4.75",
    "Petal.Length ≥ 4.75",
  ]);
});

test("categories are listed in the rule, and an unknown one is not guessed at", async () => {
  const zones = [["zone"], ...Array.from({ length: 30 }, (_, i) => [["north", "south", "west"][i % 3]])];
  const target = zones.map(([zone], i) => [i ? Number(zone === "south") : "buys"]);
  const rules = await evaluate("TREE.RULES", [zones, target]);
  expect(rules.map(([rule]) => rule).sort()).toEqual(["Rule", "zone is north or west", "zone is south"]);
  expect(await evaluate("TREE.PREDICT", [[["south"], ["east"]], zones, target])).toEqual([[1], [{ error: "#N/A" }]]);
});

test("cross-validation is honest, and ignores the order of the rows", async () => {
  const reversed = ([header, ...rows]) => [header, ...rows.reverse()];
  const result = await evaluate("TREE.CV", [iris, species]);
  expect(result.slice(1).map(([, value]) => value)).toEqual([expect.closeTo(0.93, 1), expect.closeTo(0.02, 2), 1 / 3]);
  expect(await evaluate("TREE.CV", [reversed(iris), reversed(species)])).toEqual(result);

  const noise = species.map((_, i) => [i ? ((i * 7919) % 13) % 2 : "coin"]);
  expect((await evaluate("TREE.CV", [iris, noise, 0, "minsplit=2"]))[1][1]).toBeLessThan(0.65);
});
