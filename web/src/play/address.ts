// Opening games, and keeping the address at the board of the one in hand.
import { effect } from "@preact/signals";
import type { Board, Loaded } from "ninefold/play";
import { problemsOf } from "../bring/loading";
import { t } from "../language/language";
import { quick } from "../library/modules";
import { go, route, routeOf, show } from "../routes";
import { alternative, engine, say } from "../task/task";
import { games, inHand, isNewTo, isFinished, type Recipe, take } from "./games";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const ADDRESS_INTERVAL_MS = 350;

/** After a reload the address is this tab's own, and is ahead of the game if that could not be stored. */
let isAddressOwn = performance
  .getEntriesByType("navigation")
  .some((entry) => (entry as PerformanceNavigationTiming).type === "reload");

function takeAndOffer(board: Board, recipe: Recipe | undefined, arrive: (address: string) => void): void {
  const desk = take(board, recipe);
  if (isAddressOwn && isNewTo(desk.drawer.value, board)) {
    desk.change({ ...desk.board.value, entries: board.entries, marks: board.marks });
  }
  arrive(quick.address(desk.board.value));
  if (!isNewTo(desk.drawer.value, board)) return;
  say(
    t("You have begun this puzzle"),
    t("This is your own position. The one that you opened has other entries or marks."),
  );
  alternative.value = { label: t("Take that position"), run: () => desk.change(board) };
}

export function play(board: Board, recipe?: Recipe): void {
  takeAndOffer(board, recipe, (address) => go(address, { screen: "play" }));
}

/** What a fragment holds, or `null` if it is not meant to hold a board. Only an odd one needs the reader. */
async function inAddress(fragment: string): Promise<Loaded | null> {
  const loaded = quick.openLink(fragment);
  return loaded?.boards.length === 0 ? engine.solving.openLink(fragment).catch(() => loaded) : loaded;
}

/** Shows what the address names. With none, that is the game in hand. */
export async function openAddress(): Promise<void> {
  await showAddress();
  isAddressOwn = false;
}

async function showAddress(): Promise<void> {
  const named = routeOf(location.hash);
  if (named) return show(named);
  const loaded = await inAddress(location.hash);
  const latest = games.value[0]?.board;
  const board = loaded ? loaded.boards[0] : latest && !isFinished(latest) && latest;
  if (board) takeAndOffer(board, undefined, () => show({ screen: "play" }));
  else show({ screen: "home" });
  if (loaded && !board) say(t("The address does not hold a puzzle"), problemsOf(loaded), "bad");
  else if (loaded?.errors.length) say(t("Check the end of the grid"), problemsOf(loaded));
}

export function keepAddress(): void {
  let isResting = false;
  const update = (): void => {
    const board = inHand.peek()?.desk.board.peek();
    // After Back, the address has moved on before the screen has.
    const isOwn = route.peek().screen === "play" && !routeOf(location.hash) && !isLeaving;
    if (isResting || !board || !isOwn || location.hash === quick.address(board)) return;
    isResting = true;
    try {
      history.replaceState(null, "", quick.address(board));
    } catch {
      // The game is stored, and the address gets another try.
    }
    setTimeout(() => {
      isResting = false;
      update();
    }, ADDRESS_INTERVAL_MS);
  };
  let isLeaving = false;
  addEventListener("popstate", () => (isLeaving = true));
  effect(() => {
    void route.value;
    isLeaving = false;
  });
  effect(() => {
    void [route.value, inHand.value?.desk.board.value];
    update();
  });
}
