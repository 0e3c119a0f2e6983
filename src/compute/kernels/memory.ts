// Kernels take addresses into one arena, which is emptied after each job. They check nothing.

/** Room for `bytes`, aligned for SIMD and not zeroed. */
export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}

export function reset(): void {
  heap.reset();
}
