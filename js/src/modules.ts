// Where the modules are. Each address is written out, so that a bundler finds its file.

const MODULES = {
  playing: (): URL => new URL("../wasm/playing_bg.wasm", import.meta.url),
  solving: (): URL => new URL("../wasm/solving_bg.wasm", import.meta.url),
  printing: (): URL => new URL("../wasm/printing_bg.wasm", import.meta.url),
  scanning: (): URL => new URL("../wasm/scanning_bg.wasm", import.meta.url),
};

export type ModuleName = keyof typeof MODULES;

/** Fetches a module. It does not stream, which would need the server to know the file's type. */
export async function compile(name: ModuleName): Promise<WebAssembly.Module> {
  const response = await fetch(MODULES[name]());
  if (!response.ok) throw new Error(`${response.url} answers with status ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}
