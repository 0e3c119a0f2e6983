// JavaScript engines may round these differently; compiled here, they agree on every machine.

export function logarithm(value: f64): f64 {
  return Math.log(value);
}
