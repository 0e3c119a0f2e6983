/** The best of up to 15 runs in about three seconds, in milliseconds, with the result of the first. */
export async function bestOf(run) {
  const times = [];
  let first;
  for (let spent = 0; times.length < 15 && spent < 3000; spent += times.at(-1)) {
    const start = performance.now();
    const result = await run(times.length);
    times.push(performance.now() - start);
    first ??= result;
  }
  return { ms: Math.min(...times), firstMs: times[0], result: first };
}

/** Changes one cell in place, by too little to matter, so that no cached fit can answer. */
export function nudge(rows) {
  const row = rows[rows.length >> 1];
  row[row.findIndex((cell) => typeof cell === "number" && cell !== 0)] *= 1 + 1e-9;
  return rows;
}

export function printTable(headings, lines) {
  for (const line of [headings, headings.map(() => "---"), ...lines]) console.log(`| ${line.join(" | ")} |`);
}
