import type { Endpoint } from "comlink";

export interface Thread {
  readonly endpoint: Endpoint;
  /** Whether the thread keeps the process alive. Only Node cares. */
  hold?(busy: boolean): void;
  terminate(): void;
}

/** What differs between Node and a browser. */
export interface Platform {
  readonly cores: number;
  loadKernels(): Promise<BufferSource>;
  /** `onFault` hears of a worker that could not start, crashed or ran out of memory. */
  spawn(onFault: (cause: unknown) => void): Thread;
}
