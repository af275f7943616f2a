// Takes over games in the storage format of version 0.1: the last game's address, and a tab's one history of all its boards.
import type { Board } from "ninefold/play";
import { broughtDesk } from "../bring/draft";
import { quick } from "../library/modules";
import { adopt, idOf } from "../play/games";
import { draftDesk } from "../set/draft";
import { recall, store, unsaved } from "./kept";

const LAST_GAME_KEY = "ninefold-last-game-1";
const HISTORY_KEY = "ninefold-history-1";
const FILE_KEY = "ninefold-file-1";

/** `mode` is what the keys wrote. The first histories have neither of these. */
type Snapshot = Board & { mode?: string; origin?: unknown };

interface History {
  fragment: string;
  present?: Snapshot;
  past: Snapshot[];
  future: Snapshot[];
}

function boardAt(fragment: string | undefined): Board | undefined {
  return fragment ? quick.openLink(fragment)?.boards[0] : undefined;
}

function upgradeHistory({ fragment, present, past, future }: History): void {
  const now: Snapshot | undefined = present ?? boardAt(fragment);
  const boardOf = ({ mode, origin, ...board }: Snapshot): Board => {
    void mode;
    // The first boards do not say that they are a sukaku.
    const isOfSukaku = !origin && now?.sukaku && board.givens.join() === now.givens.join();
    return isOfSukaku ? { ...board, sukaku: now.sukaku } : board;
  };
  const isDraft = ({ mode }: Snapshot): boolean => mode === "givens" || mode === "rules";
  const earlier = now ? [...past, now] : past;
  const later = future.toReversed();
  for (const draft of [...earlier, ...later].filter(isDraft)) {
    (draft.rules ? draftDesk : broughtDesk).change(boardOf(draft));
  }

  const [played, undone] = [earlier, later].map((all) => all.filter((own) => !isDraft(own)).map(boardOf));
  // The game in hand is adopted last, and so is the most recent.
  const ids = new Set([...(played ?? []).toReversed(), ...(undone ?? [])].map(idOf));
  for (const id of [...ids].toReversed()) {
    const [own = [], ownUndone = []] = [played, undone].map((boards) => boards?.filter((board) => idOf(board) === id));
    adopt([...own, ...ownUndone], ownUndone.length);
  }
}

export function upgradeStorage(): void {
  const file = recall<{ boards: Board[] }>("sessionStorage", FILE_KEY);
  file?.boards
    .filter(({ entries, marks }) => entries.some(Boolean) || marks.flat().length > 0)
    .forEach((own) => adopt([own]));
  const history = recall<History>("sessionStorage", HISTORY_KEY);
  if (history) upgradeHistory(history);
  const last = boardAt(recall<string>("localStorage", LAST_GAME_KEY));
  if (last) adopt([last]);
  // The old values go only once the new ones are safe. The file's list keeps its form.
  if (unsaved.value.length > 0) return;
  store("sessionStorage", HISTORY_KEY, undefined);
  store("localStorage", LAST_GAME_KEY, undefined);
}
