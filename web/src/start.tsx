import { render } from "preact";
import { listenForPuzzles } from "./bring/loading";
import { loadLanguage } from "./language/language";
import { keepAddress, openAddress } from "./play/address";
import { runClock } from "./play/clock";
import { App } from "./shell/App";
import { reloadOnNewRelease } from "./shell/releases";
import { upgradeStorage } from "./storage/upgrade";

export async function start(): Promise<void> {
  await loadLanguage();
  upgradeStorage();
  await openAddress();
  addEventListener("hashchange", () => void openAddress());
  keepAddress();
  runClock();
  listenForPuzzles();
  reloadOnNewRelease();
  document.querySelector("#starting")?.remove();
  render(<App />, document.body);
}
