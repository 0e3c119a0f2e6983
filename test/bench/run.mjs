// npm run bench -- [peers | functions] [PATTERN]
import { cpus } from "node:os";
import { compareWithPeers } from "./peers.mjs";

const [part, pattern = ""] = process.argv.slice(2);
const parts = { peers: compareWithPeers };

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}\n`);
for (const run of part ? [parts[part]] : Object.values(parts)) await run(new RegExp(pattern, "i"));
