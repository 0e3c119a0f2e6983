import { rowOf } from "../matrix";
import { indices, sum } from "../sequence";
import { type Description, standardMeans } from "./describe";

export interface Trait {
  readonly variable: number;
  /** How many standard errors the cluster's mean lies from that of a random draw of its size; NaN where none varies. */
  readonly vTest: number;
}

/** Each cluster's variables, the most telling first, as FactoMineR's `catdes` ranks them. `use` keeps what it needs of them. */
export function mapTraits<T>(description: Description, use: (traits: Trait[], c: number) => T): T[] {
  const { sizes, moments } = description;
  const rows = sum(sizes);
  const standard = standardMeans(description);
  // Rounded, so that variables that tie in exact arithmetic, as two dummies of one column do, keep their order.
  const strength = ({ vTest }: Trait): number => Math.fround(Math.abs(vTest)) || 0;
  return indices(sizes.length).map((c) => {
    const factor = Math.sqrt((sizes[c] * rows) / (rows - sizes[c]));
    const traits = Array.from(rowOf(standard, c), (z, variable) => ({
      variable,
      vTest: moments.deviations[variable] > 0 && sizes[c] < rows ? z * factor : NaN,
    }));
    traits.sort((a, b) => strength(b) - strength(a));
    return use(traits, c);
  });
}
