// Arithmetic on single rows of doubles.

export function squaredDistance(a: usize, b: usize, columns: usize): f64 {
  let even = f64x2.splat(0);
  let odd = even;
  const end = a + columns * 8;
  for (; a + 32 <= end; a += 32, b += 32) {
    const first = f64x2.sub(v128.load(a), v128.load(b));
    const second = f64x2.sub(v128.load(a, 16), v128.load(b, 16));
    even = f64x2.add(even, f64x2.mul(first, first));
    odd = f64x2.add(odd, f64x2.mul(second, second));
  }
  even = f64x2.add(even, odd);
  let total = f64x2.extract_lane(even, 0) + f64x2.extract_lane(even, 1);
  for (; a < end; a += 8, b += 8) {
    const gap = load<f64>(a) - load<f64>(b);
    total += gap * gap;
  }
  return total;
}

/** to += weight × row. */
export function addRow(to: usize, row: usize, weight: f64, columns: usize): void {
  const weights = f64x2.splat(weight);
  const end = to + columns * 8;
  for (; to + 16 <= end; to += 16, row += 16)
    v128.store(to, f64x2.add(v128.load(to), f64x2.mul(weights, v128.load(row))));
  if (to < end) store<f64>(to, load<f64>(to) + weight * load<f64>(row));
}
