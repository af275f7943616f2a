// Compiles the library to WebAssembly with simd128, and writes each module with its glue and its types to wasm/.
// WASM_TOOLCHAIN may name the folder of another cargo and rustc, for where rustup cannot add the target.
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import process from "node:process";
import { gzipSync } from "node:zlib";

const TARGET = "wasm32-unknown-unknown";
/** Each is a feature of the crate ninefold-wasm. */
const MODULES = ["playing", "solving", "printing", "scanning"];
/** It would take the page's own module over its limit on size. */
const FAST_LOGIC = ["--config", "profile.web.package.ninefold-logic.opt-level=3"];
const root = join(import.meta.dirname, "..");
const output = join(import.meta.dirname, "wasm");
const built = join(root, "target", "wasm", TARGET, "web");
const toolchain = process.env.WASM_TOOLCHAIN;

function run(command, paths = [], env = {}) {
  const [program, ...args] = command.split(" ");
  execFileSync(program, [...args, ...paths], { cwd: root, stdio: "inherit", env: { ...process.env, ...env } });
}

function build(name) {
  const cargo = `cargo build --locked --profile web -p ninefold-wasm --features ${name}`;
  run(`${cargo} --target ${TARGET} --target-dir target/wasm`, name === "solving" ? FAST_LOGIC : [], {
    PATH: [toolchain, process.env.PATH].filter(Boolean).join(delimiter),
    RUSTFLAGS: "-C target-feature=+simd128",
  });
  const module = join(built, `${name}.wasm`);
  copyFileSync(join(built, "ninefold_wasm.wasm"), module);
  return module;
}

/** Writes a module as a script, for src/load-in-node.ts. */
function pack(name) {
  const packed = gzipSync(readFileSync(join(output, `${name}_bg.wasm`))).toString("base64");
  writeFileSync(join(output, `${name}_packed.js`), `export default "${packed}";\n`);
  writeFileSync(join(output, `${name}_packed.d.ts`), "declare const packed: string;\nexport default packed;\n");
}

if (!toolchain) run(`rustup target add ${TARGET}`);
const modules = MODULES.map(build);
run("cargo run --locked -p ninefold-wasm --example bindgen --", [output, ...modules]);
["solving", "printing", "scanning"].forEach(pack);

for (const licence of ["LICENSE-MIT", "LICENSE-APACHE"]) {
  copyFileSync(join(root, licence), join(import.meta.dirname, licence));
}
copyFileSync(join(root, "docs", "javascript.md"), join(import.meta.dirname, "README.md"));
