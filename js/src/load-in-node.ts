// Nothing is awaited here, so that `require` can load the package too.
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { initSync } from "../wasm/solving.js";
import { MODULES, type ModuleName } from "./modules.js";

initSync({ module: readFileSync(MODULES.solving()) });

export async function compile(name: ModuleName): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await readFile(MODULES[name]()));
}
