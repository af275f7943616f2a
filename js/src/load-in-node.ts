// Node's modules are packed into scripts, since a bundle for a server does not carry other files along.
// Nothing is awaited at the top level, so that `require` can load the package too.
import { gunzipSync } from "node:zlib";
import { initSync } from "../wasm/solving.js";
import solving from "../wasm/solving_packed.js";

const LATER = {
  printing: () => import("../wasm/printing_packed.js"),
  scanning: () => import("../wasm/scanning_packed.js"),
};

function unpack(packed: string): Uint8Array<ArrayBuffer> {
  return gunzipSync(Buffer.from(packed, "base64"));
}

initSync({ module: unpack(solving) });

export async function compile(name: keyof typeof LATER): Promise<WebAssembly.Module> {
  const packed = await LATER[name]();
  return WebAssembly.compile(unpack(packed.default));
}
