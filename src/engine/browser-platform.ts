import type { Platform } from "./platform";

export const browserPlatform: Platform = {
  cores: navigator.hardwareConcurrency,
  async loadKernels() {
    const response = await fetch(new URL("../../build/kernels.wasm", import.meta.url));
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return response.arrayBuffer();
  },
  spawn(onFault) {
    const worker = new Worker(new URL("./browser-worker.ts", import.meta.url));
    worker.onerror = (event) => onFault(event.message ?? "worker script not loaded");
    return { endpoint: worker, terminate: () => worker.terminate() };
  },
};
