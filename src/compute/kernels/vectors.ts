import { addDouble, double, setDouble } from "./arrays";

/** total + a × b, rounded twice, as every machine can. */
export function addProduct(total: v128, a: v128, b: v128): v128 {
  return f64x2.add(total, f64x2.mul(a, b));
}

export function laneSum(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}

export function dot(x: usize, y: usize, count: usize): f64 {
  let first = f64x2.splat(0);
  let second = first;
  const whole = count & ~3;
  for (let at: usize = 0; at < whole << 3; at += 32) {
    first = addProduct(first, v128.load(x + at), v128.load(y + at));
    second = addProduct(second, v128.load(x + at, 16), v128.load(y + at, 16));
  }
  let total = laneSum(f64x2.add(first, second));
  for (let i = whole; i < count; i++) total += double(x, i) * double(y, i);
  return total;
}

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
  let total = laneSum(f64x2.add(even, odd));
  for (; a < end; a += 8, b += 8) {
    const gap = load<f64>(a) - load<f64>(b);
    total += gap * gap;
  }
  return total;
}

/** y += factor × x. */
export function addMultiple(y: usize, factor: f64, x: usize, count: usize): void {
  const factors = f64x2.splat(factor);
  for (let at: usize = 0; at < (count & ~1) << 3; at += 16) {
    v128.store(y + at, addProduct(v128.load(y + at), factors, v128.load(x + at)));
  }
  if (count & 1) addDouble(y, count - 1, factor * double(x, count - 1));
}

export function scaleBy(x: usize, factor: f64, count: usize): void {
  const factors = f64x2.splat(factor);
  for (let at: usize = 0; at < (count & ~1) << 3; at += 16) v128.store(x + at, f64x2.mul(factors, v128.load(x + at)));
  if (count & 1) setDouble(x, count - 1, factor * double(x, count - 1));
}

/** x, y become cosine × x + sine × y, cosine × y − sine × x. */
export function rotate(x: usize, y: usize, count: usize, cosine: f64, sine: f64): void {
  const cosines = f64x2.splat(cosine);
  const sines = f64x2.splat(sine);
  for (let at: usize = 0; at < (count & ~1) << 3; at += 16) {
    const a = v128.load(x + at);
    const b = v128.load(y + at);
    v128.store(x + at, addProduct(f64x2.mul(cosines, a), sines, b));
    v128.store(y + at, f64x2.sub(f64x2.mul(cosines, b), f64x2.mul(sines, a)));
  }
  if (count & 1) {
    const a = double(x, count - 1);
    setDouble(x, count - 1, cosine * a + sine * double(y, count - 1));
    setDouble(y, count - 1, cosine * double(y, count - 1) - sine * a);
  }
}
