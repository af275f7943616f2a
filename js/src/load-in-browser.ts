import start from "../wasm/solving.js";
import { compile } from "./modules.js";

await start({ module_or_path: await compile("solving") });

export { compile };
