// Runs the library. The first message is the compiled module, and each later one is a call.
import type { Answers } from "./engine";
import * as library from "./wasm/ninefold_wasm";

export interface Call {
  id: number;
  name: keyof Answers;
  args: unknown[];
}

export interface Reply {
  id: number;
  answer?: unknown;
  error?: string;
}

function answer({ id, name, args }: Call): Reply {
  try {
    const result = (library[name] as (...args: unknown[]) => unknown)(...args);
    return { id, answer: typeof result === "string" ? JSON.parse(result) : result };
  } catch (error) {
    return { id, error: error instanceof Error ? error.message : String(error) };
  }
}

self.onmessage = ({ data }: MessageEvent<WebAssembly.Module | Call>) => {
  if (data instanceof WebAssembly.Module) library.initSync({ module: data });
  else self.postMessage(answer(data as Call));
};
