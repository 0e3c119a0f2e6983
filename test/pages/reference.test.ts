import { readFileSync } from "node:fs";
import { join } from "node:path";
import { referenceMarkdown } from "../../src/pages/reference/content";

test("docs/functions.md is current; if not, run `npm run docs`", () => {
  const written = readFileSync(join(__dirname, "../../docs/functions.md"), "utf8");
  // Git on Windows may check the file out with other line ends.
  expect(written.replaceAll("\r\n", "\n")).toBe(referenceMarkdown());
});
