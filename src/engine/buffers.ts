/** The buffers of the typed arrays in plain data. */
export function buffersIn(value: unknown, found = new Set<ArrayBuffer>()): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) found.add(value.buffer as ArrayBuffer);
  else if (typeof value === "object" && value) for (const part of Object.values(value)) buffersIn(part, found);
  return found;
}

export function bytesIn(value: unknown): number {
  return [...buffersIn(value)].reduce((total, buffer) => total + buffer.byteLength, 0);
}

const spare = new WeakSet<ArrayBuffer>();

/** Marks a task's argument as needed by nobody else, so that it moves to the worker without a copy. */
export function handOver<T>(value: T): T {
  for (const buffer of buffersIn(value)) spare.add(buffer);
  return value;
}

export function handedOver(value: unknown): ArrayBuffer[] {
  return [...buffersIn(value)].filter((buffer) => spare.has(buffer));
}
