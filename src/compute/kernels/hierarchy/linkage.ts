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
