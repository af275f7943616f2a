import { App } from "./app";
import { element, sentence } from "./dom";
import { compile, Engine } from "./engine";
import { setUpFiles } from "./files";
import { Game } from "./game";
import { setUpHelp } from "./help";
import { setUpTyping } from "./typing";
import type { Board } from "./wasm/types";
import { setUpWatch } from "./watch";

async function start(): Promise<void> {
  const module = await compile();
  const engine = new Engine(module);
  const quickEngine = new Engine(module);
  const boardInAddress = (): Promise<Board | Error | null> => quickEngine.call("open_address", location.hash).catch((error: Error) => error);
  const complain = (error: Error): void => app.say("The address does not hold a puzzle", sentence(error.message));

  const shared = await boardInAddress();
  const app = new App(new Game(shared && !(shared instanceof Error) ? shared : await quickEngine.call("blank", "3x3")), engine, quickEngine);
  app.restoreMode();
  [setUpTyping, setUpHelp, setUpWatch, setUpFiles].forEach((setUp) => setUp(app));
  if (shared instanceof Error) complain(shared);
  addEventListener("hashchange", async () => {
    const board = await boardInAddress();
    if (board instanceof Error) complain(board);
    else if (board) app.load(board);
  });
}

start().catch((error: Error) => {
  element("message-title").textContent = "The solver could not start";
  element("message-text").textContent = `It needs a browser with WebAssembly SIMD. ${sentence(error.message)}`;
});
