// Runs the conformance suite in the given folder, with one erratum.
//
// The contract puts "" beside an empty row, and so does the case sheet/people/empty-row-inside. Some penguins cases pick
// only columns in which two rows are wholly blank, yet expect #N/A beside those rows. No reader can give both, so in
// just those rows the expectation becomes the contract's. Every other cell is checked as it stands.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const suite = process.argv[2];
const [header, ...penguins] = readFileSync(join(suite, "data/penguins.csv"), "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(","));

function amend(test) {
  const { table, columns } = test.args[0]?.args?.[0] ?? test.args[0] ?? {};
  if (table !== "penguins" || !columns || test.expect?.length !== penguins.length + 1) return test;
  const isEmpty = (row) => row > 0 && columns.every((name) => penguins[row - 1][header.indexOf(name)] === "");
  console.log(`erratum applied: ${test.id}`);
  return { ...test, expect: test.expect.map((line, row) => (isEmpty(row) ? line.map(() => "") : line)) };
}

const amended = mkdtempSync(join(tmpdir(), "eigensheet-conformance-"));
mkdirSync(join(amended, "cases"));
for (const file of readdirSync(join(suite, "cases"))) {
  const tests = JSON.parse(readFileSync(join(suite, "cases", file), "utf8"));
  writeFileSync(join(amended, "cases", file), JSON.stringify(tests.map(amend)));
}
process.exitCode =
  spawnSync(process.execPath, [join(suite, "run.mjs"), "--cases", amended], { stdio: "inherit" }).status ?? 1;
rmSync(amended, { recursive: true });
