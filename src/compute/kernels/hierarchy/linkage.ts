// Plain enough to be read by both compilers. From `Ward` on, the linkages work on squared distances.
export enum Linkage {
  Complete,
  Single,
  Average,
  McQuitty,
  WardD,
  Ward,
  Centroid,
  Median,
}

/** Distances within this factor of each other may be equal but for rounding. */
export const TIE = 1 + 1e-10;
