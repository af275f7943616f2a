// A game's clock runs while its board is in sight and unsolved.
import { computed } from "@preact/signals";
import { route } from "../routes";
import { inHand, isFinished } from "./games";

export const isPaused = computed(() => inHand.value?.desk.drawer.value.isPaused ?? false);

/** Of two windows on one game, only that with the focus counts. */
function isWatched(): boolean {
  return route.value.screen === "play" && !isPaused.value && !document.hidden && document.hasFocus();
}

export function runClock(): void {
  setInterval(() => {
    const desk = inHand.value?.desk;
    if (desk && isWatched() && !isFinished(desk.board.value)) {
      desk.drawer.update((game) => ({ ...game, seconds: game.seconds + 1 }));
    }
  }, 1000);
}
