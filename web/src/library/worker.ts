// Answers one call after another. Each brings its compiled module, which is started only once.
import type { ModuleName } from "ninefold/modules";
import { calls, start } from "ninefold/play";

export interface Call {
  id: number;
  moduleName: ModuleName;
  module: WebAssembly.Module;
  name: string;
  args: unknown[];
}

export interface Reply {
  id: number;
  answer?: unknown;
  error?: string;
}

async function reply({ id, moduleName, module, name, args }: Call): Promise<Reply> {
  try {
    await start(moduleName, module);
    return { id, answer: Reflect.get(calls[moduleName], name)(...args) };
  } catch (error) {
    return { id, error: error instanceof Error ? error.message : String(error) };
  }
}

let previous = Promise.resolve();
self.onmessage = ({ data }: MessageEvent<Call>) => {
  previous = previous.then(async () => self.postMessage(await reply(data)));
};
