// Puzzles from text, files and pictures.
import type { Board, Loaded } from "ninefold/play";
import { t } from "../language/language";
import { route } from "../routes";
import { draftDesk } from "../set/draft";
import { engine, run, say, wait } from "../task/task";
import { sentence } from "../words";
import { bring, keepCollection } from "./draft";
import { pixelsOf, straightened } from "./pixels";

const MOST_ERRORS_SHOWN = 3;

export function problemsOf({ errors }: Loaded): string {
  const hidden = errors.length - MOST_ERRORS_SHOWN;
  const shown = errors.slice(0, MOST_ERRORS_SHOWN).map(sentence);
  return shown.concat(hidden > 0 ? `And ${hidden} more.` : []).join("\n");
}

/** A setter gets it as their draft. Everyone else sees it first in Bring, so no game is ever replaced. */
function deliver(board: Board, seen?: string): void {
  if (route.value.screen === "set") draftDesk.change({ ...board, doubtful: undefined });
  else bring(board, seen);
}

function show(loaded: Loaded): void {
  const { boards, numbers, hasMore } = loaded;
  if (!boards[0]) return say(t("That could not be loaded"), problemsOf(loaded), "bad");
  keepCollection(boards.length > 1 ? { boards, numbers } : undefined);
  deliver(boards[0]);
  const ofSeveral = t(hasMore ? "Loaded the first {} puzzles" : "Loaded {} puzzles", boards.length);
  if (boards.length > 1 || loaded.errors.length > 0)
    say(boards.length > 1 ? ofSeveral : t("Loaded"), problemsOf(loaded));
}

async function read(source: Blob): Promise<Loaded> {
  return wait(engine.solving.read(new Uint8Array(await source.arrayBuffer())));
}

/** A file's type comes from its name, so one without a type is tried. */
async function isPicture(file: File): Promise<boolean> {
  if (file.type) return file.type.startsWith("image/") && file.type !== "image/svg+xml";
  return createImageBitmap(file).then(
    () => true,
    () => false,
  );
}

async function readPicture(file: File): Promise<void> {
  const pixels = await pixelsOf(file);
  const { board, doubtful, warnings, corners } = await wait(engine.scanning.scan(pixels));
  deliver({ ...board, doubtful }, straightened(pixels, corners));
  // The doubtful cells speak for themselves.
  const others = warnings.filter((warning) => !warning.startsWith("doubtful"));
  if (others.length > 0) say(t("Compare with the picture"), others.map(sentence).join(" "));
}

/** A spreadsheet copies its cells both as text and as a picture of them, and the text is exact. */
export function open(text: string, file?: File): void {
  run(async () => {
    if (!file) return show(await read(new Blob([text])));
    if (!(await isPicture(file))) return show(await read(file));
    const fromText = text.trim() ? await read(new Blob([text])) : undefined;
    return fromText?.boards[0] ? show(fromText) : readPicture(file);
  });
}

export function listenForPuzzles(): void {
  const openTransfer = (event: Event, data: DataTransfer | null): void => {
    event.preventDefault();
    if (data) open(data.getData("text/plain"), data.files[0]);
  };
  document.addEventListener("paste", (event) => {
    const isInField = event.target instanceof Element && event.target.matches("textarea, input");
    if (!isInField || !event.clipboardData?.getData("text/plain")) openTransfer(event, event.clipboardData);
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => openTransfer(event, event.dataTransfer));
}
