import { startLibrary } from "./library/modules";
import { sentence } from "./words";

async function main(): Promise<void> {
  // The rest of the page calls the library as soon as it is imported.
  await startLibrary();
  const { start } = await import("./start");
  await start();
}

main().catch((error: Error) => {
  const needs = error.name === "CompileError" ? "It needs a browser with WebAssembly SIMD. " : "";
  document
    .querySelector("#starting")
    ?.replaceChildren(`The solver could not start. ${needs}${sentence(error.message)}`);
});
