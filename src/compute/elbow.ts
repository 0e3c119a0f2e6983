import { argMax } from "./sequence";

/** The position, from 0, at which a falling curve lies farthest below the straight line between its ends. */
export function elbowOf(values: ArrayLike<number>): number {
  const last = values.length - 1;
  const line = (i: number): number => values[0] + ((values[last] - values[0]) * i) / last;
  return Math.max(0, argMax(Array.from(values, (value, i) => line(i) - value)));
}
