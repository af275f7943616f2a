import { render } from "preact";
import { inAddress, listenForPuzzles, openAddress, tellOfAddress } from "./actions/loading";
import { startSurveying } from "./actions/setting";
import { listenToKeys } from "./actions/typing";
import { fetchEveryModule } from "./library/modules";
import { board, hasPuzzle } from "./state/game";
import { lastGame, resume, startKeeping } from "./state/keeping";
import { followUp, reset, say } from "./state/task";
import { Page } from "./views/Page";

function offerLastGame(): void {
  const fragment = lastGame();
  if (!fragment || hasPuzzle.value) return;
  say("Welcome back", "Your last game is still here.");
  followUp.value = { label: "Go on with it", run: () => openAddress(fragment) };
}

export async function start(): Promise<void> {
  const loaded = await inAddress(location.hash);
  resume(loaded?.boards[0]);
  // Whatever was said or shown was about the board as it was.
  board.subscribe(reset);
  if (loaded) tellOfAddress(loaded);
  else offerLastGame();
  startKeeping();
  startSurveying();
  listenToKeys();
  listenForPuzzles();
  document.querySelector("#starting")?.remove();
  render(<Page />, document.body);

  addEventListener("appinstalled", fetchEveryModule);
  if (matchMedia("(display-mode: standalone)").matches) void navigator.serviceWorker?.ready.then(fetchEveryModule);
}
