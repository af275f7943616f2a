// Compiles the library to WebAssembly with simd128, and writes it with its glue and its types to src/wasm.
// WASM_TOOLCHAIN may name the folder of another cargo and rustc, for where rustup cannot add the target.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import process from "node:process";
import { gzipSync } from "node:zlib";

const TARGET = "wasm32-unknown-unknown";
const MOST_GZIPPED_BYTES = 1_000_000;
const root = join(import.meta.dirname, "..");
const output = join(import.meta.dirname, "src", "wasm");
const toolchain = process.env.WASM_TOOLCHAIN;

function run(program, args, env = {}) {
  execFileSync(program, args, { cwd: root, stdio: "inherit", env: { ...process.env, ...env } });
}

function build(features, folder) {
  run("cargo", ["build", "--locked", "--profile", "web", "-p", "ninefold-wasm", "--features", features, "--target", TARGET, "--target-dir", "target/wasm"], {
    PATH: [toolchain, process.env.PATH].filter(Boolean).join(delimiter),
    RUSTFLAGS: "-C target-feature=+simd128",
  });
  const module = join("target", "wasm", TARGET, "web", "ninefold_wasm.wasm");
  // Cargo builds the library for the example too, which never calls it.
  run("cargo", ["run", "--locked", "-p", "ninefold-wasm", "--example", "bindgen", "--", module, folder]);
}

if (!toolchain) run("rustup", ["target", "add", TARGET]);
build("export", join(output, "export"));
build("", output);

const size = gzipSync(readFileSync(join(output, "ninefold_wasm_bg.wasm"))).length;
process.stdout.write(`The module is ${size} bytes gzipped.\n`);
if (size > MOST_GZIPPED_BYTES) throw new Error(`that is over the limit of ${MOST_GZIPPED_BYTES}`);
