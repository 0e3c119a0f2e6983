const bits = new DataView(new ArrayBuffer(8));

/** A power of two near the largest of the values in size, or 1 if all are 0. Dividing by it rounds nothing. */
export function magnitudeOf(values: ArrayLike<number>): number {
  bits.setFloat64(0, largestIn(values));
  bits.setUint32(0, bits.getUint32(0) & 0x7ff00000);
  bits.setUint32(4, 0);
  return bits.getFloat64(0) || 1;
}

export function largestIn(values: ArrayLike<number>): number {
  let largest = 0;
  for (let i = 0; i < values.length; i++) if (Math.abs(values[i]) > largest) largest = Math.abs(values[i]);
  return largest;
}

export function squaredLength(vector: Float64Array): number {
  let total = 0;
  for (let i = 0; i < vector.length; i++) total += vector[i] * vector[i];
  return total;
}

/** With length 1, unless it is all zeros. */
export function normalised(vector: Float64Array): Float64Array {
  const unit = magnitudeOf(vector);
  const scaled = vector.map((value) => value / unit);
  const length = Math.sqrt(squaredLength(scaled)) || 1;
  return scaled.map((value) => value / length);
}
