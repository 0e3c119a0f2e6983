const listeners = new WeakMap<AbortSignal, Set<() => void>>();

/**
 * Calls `listener` on abort, until the function that it gives is called. Node would warn of a leak if each of an elbow's
 * many fits listened to the signal itself.
 */
export function onAbort(signal: AbortSignal, listener: () => void): () => void {
  if (!listeners.has(signal)) {
    listeners.set(signal, new Set());
    signal.addEventListener("abort", () => listeners.get(signal)!.forEach((each) => each()));
  }
  listeners.get(signal)!.add(listener);
  return () => void listeners.get(signal)!.delete(listener);
}
