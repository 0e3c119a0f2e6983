import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/**
 * Uniform numbers in [0, 1). Each start, resample or fold takes its own `stream` of a seed, so that results do not
 * depend on which worker ran it.
 */
export function randomStream(seed: number, stream = 0): () => number {
  const generator = xoroshiro128plus(Math.imul(seed, 0x9e3779b1) ^ Math.imul(stream + 1, 0x85ebca6b));
  // Neighbouring seeds start alike, and a jump sets them apart.
  generator.jump();
  return () => uniformFloat64(generator);
}

/** Fisher-Yates, in place. */
export function shuffle<T extends { length: number; [index: number]: unknown }>(items: T, random: () => number): T {
  for (let i = items.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    [items[i], items[j]] = [items[j], items[i]];
  }
  return items;
}
