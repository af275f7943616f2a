// Links and downloads.
import { address, board } from "../state/game";
import { engine, followUp, message, run, say, wait } from "../state/task";
import { diagnose } from "./help";

const TYPES = { svg: "image/svg+xml", pdf: "application/pdf" };

export function copyLink(): void {
  run(async () => {
    const link = new URL(address.value, location.href).href;
    const text = "It holds the puzzle, your entries and your pencil marks.";
    try {
      await navigator.clipboard.writeText(link);
      say("Link copied", text);
    } catch {
      // A page that is not served over HTTPS has no clipboard, and a browser may refuse it.
      message.value = { title: "Copy this link", text, link };
    }
  });
}

async function save(format: keyof typeof TYPES): Promise<void> {
  const bytes = await wait(engine.printing.exportAs(board.value, format));
  const href = URL.createObjectURL(new Blob([bytes], { type: TYPES[format] }));
  Object.assign(document.createElement("a"), { href, download: `sudoku.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadSvg(): void {
  run(() => save("svg"));
}

export function downloadPdf(): void {
  run(async () => {
    const outcome = await wait(engine.playing.solve(board.value));
    if (outcome.status === "unique") return save("pdf");
    diagnose(outcome);
    followUp.value = { label: "PDF with no answer", run: () => run(() => save("pdf")) };
  });
}
