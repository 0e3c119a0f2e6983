import { writeFileSync } from "node:fs";
import { referenceMarkdown } from "./content";

writeFileSync("docs/functions.md", referenceMarkdown());
