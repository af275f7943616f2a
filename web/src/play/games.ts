// The player's games. Each is a record of its own, found by its puzzle, so nothing done to one can touch another.
import { computed, signal } from "@preact/signals";
import type { Board } from "ninefold/play";
import { Desk } from "../board/desk";
import { quick } from "../library/modules";
import { Kept, storedKeys } from "../storage/kept";
import { advanced, boardsOf, startingAt, type Timeline, travelled, withoutHistory } from "../storage/timeline";

const PREFIX = "ninefold-game-2:";

/** What a puzzle was made from, and so how to make the next. */
export interface Recipe {
  shape: string;
  level: string;
  kind?: string;
  /** For a daily puzzle: its day, counted from 1970. */
  day?: number;
}

export interface Game extends Timeline {
  seconds: number;
  /** When it was last opened, in milliseconds from 1970. */
  opened: number;
  recipe?: Recipe;
  isPaused?: boolean;
}

/** A game that has been deleted is `undefined`. */
type Record = Kept<Game | undefined>;

const records = signal(new Map<string, Record>());

function recordOf(id: string): Record {
  const known = records.peek().get(id);
  if (known) return known;
  const record: Record = new Kept<Game | undefined>(PREFIX + id, undefined, (game) => game && withoutHistory(game));
  records.value = new Map(records.peek()).set(id, record);
  return record;
}

storedKeys(PREFIX).forEach((key) => recordOf(key.slice(PREFIX.length)));
addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && recordOf(key.slice(PREFIX.length)));

/** The most recent first. */
export const games = computed(() => {
  const all = [...records.value].flatMap(([id, { value }]) => (value ? [{ id, ...value }] : []));
  return all.sort((a, b) => b.opened - a.opened);
});

/** The game of this tab. */
export const inHand = signal<{ id: string; opened: number; desk: Desk<Game> } | undefined>(undefined);

export function withoutWork(board: Board): Board {
  const blank = { entries: board.entries.map(() => 0), marks: board.marks.map(() => []) };
  return { ...board, ...blank, corners: undefined, colours: undefined, displaced: undefined };
}

/** The address of its bare puzzle. */
export function idOf(board: Board): string {
  return quick.address(withoutWork(board));
}

/** Whether it is full, with no clash. */
export function isFinished(board: Board): boolean {
  if (!board.givens.every((given, cell) => given || board.entries[cell])) return false;
  return !quick.clashes(board).text;
}

export function gameOf(board: Board): Game | undefined {
  return games.peek().find(({ id }) => id === idOf(board));
}

/** Whether a board has work that its game has never had. */
export function isNewTo(game: Game, board: Board): boolean {
  const work = ({ entries, marks }: Board): string => JSON.stringify([entries, marks]);
  return ![withoutWork(board), ...boardsOf(game)].some((own) => work(own) === work(board));
}

let lastOpened = 0;

/** It rises with each call, so that games opened in one millisecond keep their order. */
function now(): number {
  return (lastOpened = Math.max(Date.now(), lastOpened + 1));
}

/**
 * Keeps boards of one puzzle as a game's history, of which the last few may have been undone. If it has a game
 * already, they go before that game's own boards.
 */
export function adopt(boards: Board[], undone = 0): void {
  const [first] = boards;
  if (!first) return;
  recordOf(idOf(first)).update((known) => {
    if (known && !boards.some((board) => isNewTo(known, board))) return known;
    const all = known ? [...boards, ...boardsOf(known)] : boards;
    let timeline = all.reduce((own, board) => advanced(own, board), startingAt(first));
    for (let step = 0; step < (known?.future.length ?? undone); step++) timeline = travelled(timeline, "past");
    return { seconds: 0, opened: now(), ...known, ...timeline };
  });
}

/** Takes a puzzle's game in hand. A game that has been begun stays as it is, whatever the board has. */
export function take(board: Board, recipe?: Recipe): Desk<Game> {
  const id = idOf(board);
  const record = recordOf(id);
  let last: Game = { ...startingAt(board), seconds: 0, opened: 0, recipe };
  const update = (change: (game: Game) => Game): void => record.update((game) => change(game ?? last));
  update((game) => {
    const isUntouched =
      game.past.length + game.future.length === 0 && !isNewTo({ ...game, ...startingAt(board) }, game.board);
    // An address has no title.
    const titled = { ...board, title: board.title ?? game.board.title };
    return { ...game, ...(isUntouched && { board: titled }), recipe: game.recipe ?? recipe, opened: now() };
  });
  const desk = new Desk<Game>({
    // Another tab may delete it, and then it lives on here.
    get value() {
      return (last = record.value ?? last);
    },
    update,
  });
  inHand.value = { id, opened: lastOpened, desk };
  return desk;
}

/** Gives a way to put it back. */
export function remove(id: string): () => void {
  const record = recordOf(id);
  const game = record.value;
  record.update(() => undefined);
  if (inHand.value?.id === id) inHand.value = undefined;
  return () => record.update((own) => own ?? game);
}
