import { matrixOf } from "../matrix";
import { randomStream } from "../random";
import { momentsOf } from "../scaling";

/** FNV-1a, so that any text can seed the random numbers. */
export function seedOf(text: string): number {
  return [...text].reduce((hash, letter) => Math.imul(hash ^ letter.codePointAt(0)!, 0x01000193), 0x811c9dc5);
}

/**
 * A variable, shrunk towards its minimum by up to `spread` and then shaken by up to `spread` standard deviations.
 * The shaking alone would average out in a long table, and leave every student with the same variance.
 */
export function varied(values: readonly number[], spread: number, seed: number, stream: number): readonly number[] {
  if (values.length < 2) return values;
  const reach = spread * momentsOf(matrixOf(values.map((value) => [value]))).deviations[0];
  if (reach === 0) return values;
  const random = randomStream(seed, stream);
  const least = values.reduce((a, b) => Math.min(a, b));
  const factor = 1 - spread * random();
  // Few enough digits to work with by hand.
  const decimals = Math.min(100, Math.max(0, -exponentOf(reach / 2)));
  return values.map((value) => {
    const moved = least + (value - least) * factor + reach * (2 * random() - 1);
    return Number((least < 0 ? moved : Math.max(0, moved)).toFixed(decimals)) + 0;
  });
}

/** The power of ten of the first digit. Unlike `Math.log10`, it is the same on every machine. */
function exponentOf(value: number): number {
  return Number(value.toExponential().split("e")[1]);
}
