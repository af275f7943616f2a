// New games.
import type { Board } from "ninefold/play";
import { t, tIfKnown, language } from "../language/language";
import { menu, quick } from "../library/modules";
import { Kept } from "../storage/kept";
import { engine, run, wait } from "../task/task";
import { titleOf } from "../words";
import { play } from "./address";
import { type Game, games, type Recipe } from "./games";

const DAY_MS = 86_400_000;

/** What was last asked for. */
export const wish = new Kept<Recipe>("ninefold-wish-2", { shape: "3x3", level: "easy" });

export function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export function newGame(recipe: Recipe): void {
  const { shape, level, kind, day } = recipe;
  run(async () => play(await wait(engine.playing.generate(shape, level, kind, day ?? newSeed())), recipe));
}

/** It is the same for all who have the same date. */
export function today(): Recipe {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
  return { shape: "3x3", level: quick.levelOfDay(day), day };
}

export function dailyGame(): Game | undefined {
  const { day } = today();
  return games.value.find(({ recipe }) => recipe?.day === day);
}

export function playDaily(): void {
  const begun = dailyGame();
  if (begun) play(begun.board);
  else newGame(today());
}

export function nameOf(word: string): string {
  return tIfKnown(titleOf(word));
}

function isKiller({ rules }: Board): boolean {
  return rules?.every(({ rule }) => rule === "cage") ?? false;
}

/** What gives another like it. For a puzzle from elsewhere, the level is the one that was last asked for. */
export function recipeLike({ board, recipe }: Game): Recipe {
  if (recipe) return { ...recipe, day: undefined };
  return { shape: "3x3", level: wish.value.level, kind: isKiller(board) ? "killer" : undefined };
}

export function titleOfGame({ board, recipe }: Game): string {
  if (board.title) return board.title;
  const shape = board.shape ?? `${board.boxRows}x${board.boxColumns}`;
  const size = shape === "3x3" ? undefined : menu().boards.find(([, own]) => own === shape)?.[0];
  if (recipe?.day !== undefined) {
    const date = new Date(recipe.day * DAY_MS).toLocaleDateString(language.value, {
      day: "numeric",
      month: "short",
      timeZone: "UTC",
    });
    return `${t("Daily")} · ${date}`;
  }
  const kind = recipe?.kind ?? (isKiller(board) ? "killer" : board.rules ? "variant" : size ? undefined : "classic");
  return [kind, size, recipe?.level].flatMap((word) => (word ? [nameOf(word)] : [])).join(" · ");
}
