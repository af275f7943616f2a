// Runs a Rust test program that was built for wasm32-unknown-unknown. It cannot print, but a
// failing test traps.
import { readFileSync } from "node:fs";
import process from "node:process";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
process.exitCode = instance.exports.main(0, 0);
process.stdout.write(`The WebAssembly tests ended with status ${process.exitCode}.\n`);
