import { addDouble, double } from "../arrays";

/** Adds Σd, Σd² and Σd·h to `sums`, where d is a distance less `shift` and h the height beside it. */
export function addProducts(distances: usize, heights: usize, from: usize, to: usize, shift: f64, sums: usize): void {
  let total = f64x2.splat(0);
  let squares = total;
  let products = total;
  for (let i = from; i < to; i += 2) {
    // An odd one out is paired with a zero.
    const pair = i + 1 < to ? v128.load(distances + i * 8) : f64x2(double(distances, i), shift);
    const d = f64x2.sub(pair, f64x2.splat(shift));
    total = f64x2.add(total, d);
    squares = f64x2.add(squares, f64x2.mul(d, d));
    products = f64x2.add(products, f64x2.mul(d, v128.load(heights + i * 8)));
  }
  addDouble(sums, 0, sumOf(total));
  addDouble(sums, 1, sumOf(squares));
  addDouble(sums, 2, sumOf(products));
}

function sumOf(lanes: v128): f64 {
  return f64x2.extract_lane(lanes, 0) + f64x2.extract_lane(lanes, 1);
}
