// Plain enough to be read by both compilers, so that the kernels and their callers agree on the numbers.
export enum Metric {
  Euclidean,
  /** Half the squared distance: 1 − cos between unit vectors, and never negative. */
  Angular,
  Manhattan,
  Maximum,
  /** The mean of the differences, each capped at 1: numbers lie in 0…1 and categories are whole numbers. */
  Gower,
  /** The rows are those of a distance matrix. */
  Given,
}
