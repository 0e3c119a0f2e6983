import { transfer } from "comlink";
import { kernelBytes, startKernels } from "../compute/wasm";
import { Problem } from "../language/problem";
import type { Slots } from "../language/text";
import { buffersIn } from "./buffers";
import * as tasks from "./tasks";

export type Tasks = typeof tasks;
export type TaskName = keyof Tasks;
export type TaskResult<K extends TaskName> = Awaited<ReturnType<Tasks[K]>>;

export interface Reply {
  readonly value?: unknown;
  /** A `Problem` would lose its class and slots on the way out of the worker. */
  readonly problem?: { sentence: string; slots: Slots };
  readonly kernelBytes: number;
}

/** What a worker offers to the pool. */
export const service = {
  start: startKernels,
  async run(name: TaskName, args: unknown[]): Promise<Reply> {
    try {
      const value = await (tasks[name] as (...args: unknown[]) => unknown)(...args);
      return transfer({ value, kernelBytes: kernelBytes() }, [...buffersIn(value)]);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return { problem: { sentence: error.sentence, slots: error.slots }, kernelBytes: kernelBytes() };
    }
  },
};
