/** The best of up to 15 runs in about the time allowed, in milliseconds, with the result of the first. */
export async function bestOf(run, allowedMs = 3000) {
  const times = [];
  let first;
  for (let spent = 0; times.length < 15 && spent < allowedMs; spent += times.at(-1)) {
    const start = performance.now();
    const result = await run(times.length);
    times.push(performance.now() - start);
    first ??= result;
  }
  return { ms: Math.min(...times), firstMs: times[0], result: first };
}

let nudges = 0;

/** Changes one cell in place, by too little to matter, so that no cached fit can answer. */
export function nudge(rows) {
  const row = rows[rows.length >> 1];
  row[row.findIndex((cell) => typeof cell === "number" && cell !== 0)] *= 1 + ++nudges * 1e-12;
  return rows;
}

export function printLine(cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

export function printTable(headings, lines = []) {
  [headings, headings.map(() => "---"), ...lines].forEach(printLine);
}
