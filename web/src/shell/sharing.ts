// Links and downloads.
import type { Board } from "ninefold/play";
import { t } from "../language/language";
import { quick } from "../library/modules";
import { diagnose } from "../task/help";
import { engine, followUp, message, run, say, wait } from "../task/task";
import { sentence } from "../words";
import type { Choice } from "./widgets";

export function save(content: BlobPart, name: string, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function copy(link: string, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    message.value = { title: t("Copied"), text, link };
  } catch {
    // A page that is not served over HTTPS has no clipboard, and a browser may refuse it.
    message.value = { title: t("Copy this"), text, link };
  }
}

export function copyLink(board: Board, text = ""): void {
  run(() => copy(new URL(quick.address(board), location.href).href, text));
}

/** A link is copied, and anything else is saved as a file with this ending. */
export function exportAs(board: Board, format: string, ending?: string): void {
  run(async () => {
    const { text, warnings } = await wait(engine.solving.exportAs(board, format));
    const words = warnings.map(sentence).join(" ");
    if (text === null) return say(t("That did not work"), words, "bad");
    if (!ending) return copy(text.trim(), words);
    save(text, `sudoku.${ending}`, "text/plain");
    say(t("Saved"), words);
  });
}

async function savePdf(board: Board, withAnswer: boolean): Promise<void> {
  save(await wait(engine.printing.toPdf(board, withAnswer)), "sudoku.pdf", "application/pdf");
}

async function savePdfWithAnswer(board: Board): Promise<void> {
  const outcome = await wait(engine.playing.solve(board));
  if (outcome.status === "unique") return savePdf(board, true);
  diagnose(outcome);
  followUp.value = { label: t("PDF of the puzzle"), run: () => run(() => savePdf(board, false)) };
}

/** Each is of the clean puzzle. */
export function downloads(board: Board): Choice[] {
  const saveSvg = async (): Promise<void> =>
    save(await wait(engine.printing.toSvg(board)), "sudoku.svg", "image/svg+xml");
  return [
    [t("PDF of the puzzle"), () => run(() => savePdf(board, false))],
    [t("PDF with its answer"), () => run(() => savePdfWithAnswer(board))],
    [t("SVG of the puzzle"), () => run(saveSvg)],
  ];
}
