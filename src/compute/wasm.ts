import type { instantiate } from "../../build/kernels";

/** The exports of kernels/index.ts. An array is passed as its address. */
export type Kernels = Awaited<ReturnType<typeof instantiate>>;

type NumberArray = Float64Array | Float32Array | Int32Array;

/** The kernels' memory, for the length of one `withKernels` call. */
export interface Arena {
  /** Copies an array in and gives its address. */
  put(values: NumberArray): number;
  /** The address of room for that many doubles, not zeroed. */
  doubles(count: number): number;
  integers(count: number): number;
  /** A view, which the next allocation may invalidate: `slice` it to keep it. */
  doublesAt(address: number, count: number): Float64Array;
  integersAt(address: number, count: number): Int32Array;
  /** Gives up an array's buffer for `keep` to fill. Memory that is new to the process takes several times longer. */
  recycle(values: Float64Array): void;
  /** A copy that outlasts the arena. */
  keep(address: number, count: number): Float64Array;
}

let kernels: Kernels;
let depth = 0;
const recycled = new Set<ArrayBufferLike>();

export async function startKernels(module: WebAssembly.Module): Promise<void> {
  kernels = (await WebAssembly.instantiate(module)).exports as unknown as Kernels;
}

/** WebAssembly memory never shrinks, so the pool replaces a worker in which this has grown large. */
export function kernelBytes(): number {
  return kernels.memory.buffer.byteLength;
}

// Addresses above 2 GB come back from WebAssembly as negative numbers.
const allocate = (bytes: number): number => kernels.allocate(bytes) >>> 0;

const arena: Arena = {
  put(values) {
    const address = allocate(values.byteLength);
    const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    new Uint8Array(kernels.memory.buffer).set(bytes, address);
    return address;
  },
  doubles: (count) => allocate(8 * count),
  integers: (count) => allocate(4 * count),
  doublesAt: (address, count) => new Float64Array(kernels.memory.buffer, address >>> 0, count),
  integersAt: (address, count) => new Int32Array(kernels.memory.buffer, address >>> 0, count),
  recycle: ({ buffer }) => void recycled.add(buffer),
  keep(address, count) {
    const buffer = [...recycled].find(({ byteLength }) => 8 * count <= byteLength && byteLength < 24 * count);
    if (!buffer) return arena.doublesAt(address, count).slice();
    recycled.delete(buffer);
    const kept = new Float64Array(buffer, 0, count);
    kept.set(arena.doublesAt(address, count));
    return kept;
  },
};

/** Runs kernels, in a worker. Calls may nest; the memory is free again when the outermost one ends. */
export function withKernels<T>(use: (kernels: Kernels, arena: Arena) => T): T {
  depth++;
  try {
    return use(kernels, arena);
  } finally {
    if (--depth === 0) {
      kernels.reset();
      recycled.clear();
    }
  }
}
