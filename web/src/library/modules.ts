// The library's modules, each fetched once and only when it is needed.
import { compile, type ModuleName } from "ninefold/modules";
import { calls, type Menu, start } from "ninefold/play";

const compiled = new Map<ModuleName, WebAssembly.Module>();
let choices: Menu | undefined;

/** The calls on this thread. Only those that solve nothing may be used: the rest go to an `Engine`. */
export const quick = calls.playing;

export async function moduleOf(name: ModuleName): Promise<WebAssembly.Module> {
  try {
    const module = compiled.get(name) ?? (await compile(name));
    compiled.set(name, module);
    return module;
  } catch (cause) {
    if (cause instanceof WebAssembly.CompileError) throw cause;
    throw new Error("a part of the page could not be fetched; try again when you are online", { cause });
  }
}

export async function startLibrary(): Promise<void> {
  await start("playing", await moduleOf("playing"));
}

/** What a player can choose from. It may be read once the library has started. */
export function menu(): Menu {
  return (choices ??= quick.menu());
}
