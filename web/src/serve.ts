// Answers calls in a worker. The first message is the compiled module, and each later one is a call.
import type { Answers } from "./engine";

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

interface Library {
  initSync(from: { module: WebAssembly.Module }): unknown;
}

function answer(library: Library, { id, name, args }: Call): Reply {
  try {
    const result = (Reflect.get(library, name) as (...args: unknown[]) => unknown)(...args);
    return { id, answer: typeof result === "string" ? JSON.parse(result) : result };
  } catch (error) {
    return { id, error: error instanceof Error ? error.message : String(error) };
  }
}

export function serve(library: Library): void {
  self.onmessage = ({ data }: MessageEvent<WebAssembly.Module | Call>) => {
    if (data instanceof WebAssembly.Module) library.initSync({ module: data });
    else self.postMessage(answer(library, data as Call));
  };
}
