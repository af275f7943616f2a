// The address holds the board, the tab holds its history, and the browser holds the last game.
import { effect } from "@preact/signals";
import type { Board } from "ninefold/play";
import { address, future, hasPuzzle, past, restore, snapshot, type Snapshot } from "./game";
import { keep, recall } from "./storage";

const HISTORY_KEY = "ninefold-history-1";
const LAST_GAME_KEY = "ninefold-last-game-1";
/** Safari refuses more than 100 changes of address in 30 seconds. */
const ADDRESS_INTERVAL_MS = 350;

interface History {
  /** What the address said, which may be a little behind `present`. */
  fragment: string;
  /** Version 0.1 did not store it. */
  present?: Snapshot;
  past: Snapshot[];
  future: Snapshot[];
}

/** The address of the last game in this browser. */
export function lastGame(): string | undefined {
  return recall<string>("localStorage", LAST_GAME_KEY);
}

/** Starts on the address's board, or after a reload, where the tab left off. */
export function resume(inAddress: Board | undefined): void {
  const stored = recall<History>("sessionStorage", HISTORY_KEY);
  if (inAddress) restore(inAddress);
  if (!stored) return;
  // A reload may take the address before it has caught up with the last keys.
  const isOwn = (stored.present && isReload()) || (inAddress && stored.fragment === location.hash);
  if (!isOwn) return;
  if (stored.present) restore(stored.present);
  // The boards of version 0.1 do not say that they are a sukaku.
  const upgrade = (old: Snapshot): Snapshot =>
    !old.origin && old.givens.join() === inAddress?.givens.join() ? { ...old, sukaku: inAddress.sukaku } : old;
  past.value = stored.past.map(upgrade);
  future.value = stored.future.map(upgrade);
}

function isReload(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "reload";
}

function keepHistory(): void {
  const history: History = { fragment: location.hash, present: snapshot(), past: past.value, future: future.value };
  keep("sessionStorage", HISTORY_KEY, history);
}

let isAddressResting = false;

function updateAddress(): void {
  if (isAddressResting || location.hash === address.peek()) return;
  isAddressResting = true;
  try {
    history.replaceState(null, "", address.peek());
  } catch {
    // The tab has the board, and the address gets another try.
  }
  setTimeout(() => {
    isAddressResting = false;
    updateAddress();
    keepHistory();
  }, ADDRESS_INTERVAL_MS);
}

/** An address that holds no board is left as it is until there is something to keep. */
export function startKeeping(): void {
  effect(() => {
    const fragment = address.value;
    if (!hasPuzzle.value && past.value.length + future.value.length === 0) return;
    updateAddress();
    keepHistory();
    if (hasPuzzle.value) keep("localStorage", LAST_GAME_KEY, fragment);
  });
}
