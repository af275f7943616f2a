// Puzzles in and out: pasting, dropping, generating, sharing, printing and downloading.
import { toFragment } from "./address";
import type { App } from "./app";
import { exportAs } from "./engine";
import { element, make, onClick, sentence } from "./dom";
import type { Loaded } from "./wasm/types";

async function read(app: App, source: Blob): Promise<Loaded> {
  return app.engine.call("read", new Uint8Array(await source.arrayBuffer()));
}

function load(app: App, source: Blob): void {
  app.run(async () => {
    const { boards, errors, hasMore, hasVariants } = await app.wait(read(app, source));
    const problems = errors.slice(0, 3).map(sentence).concat(errors.length > 3 ? `And ${errors.length - 3} more.` : []).join("\n");
    if (!boards[0]) return app.say(hasVariants ? "This page plays only classic Sudoku" : "That is not a puzzle", problems);
    app.load(boards[0]);
    const choice = element<HTMLSelectElement>("choice");
    choice.replaceChildren(...boards.map((_, index) => make("option", "", `Puzzle ${index + 1}`)));
    choice.hidden = boards.length < 2;
    choice.onchange = () => app.load(boards[choice.selectedIndex] ?? app.game.board);
    app.say(boards.length > 1 ? `Loaded ${hasMore ? "the first " : ""}${boards.length} puzzles` : "Loaded", problems);
  });
}

function download(app: App, format: string, type: string): void {
  app.run(async (signal) => {
    const bytes = await app.wait(exportAs(app.boardJson, format, signal));
    const href = URL.createObjectURL(new Blob([bytes], { type }));
    Object.assign(make("a"), { href, download: `sudoku.${format}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}

function setUpInput(app: App): void {
  const loadTransfer = (event: Event, data: DataTransfer | null): void => {
    event.preventDefault();
    if (data) load(app, data.files[0] ?? new Blob([data.getData("text/plain")]));
  };
  document.addEventListener("paste", (event) => {
    if (!(event.target instanceof HTMLTextAreaElement)) loadTransfer(event, event.clipboardData);
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => loadTransfer(event, event.dataTransfer));
  onClick("load", () => load(app, new Blob([element<HTMLTextAreaElement>("source").value])));

  const picker = element<HTMLInputElement>("file");
  onClick("open", () => picker.click());
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) load(app, picker.files[0]);
    picker.value = "";
  });
}

export function setUpFiles(app: App): void {
  setUpInput(app);
  const run = (id: string, work: () => Promise<void>): void => onClick(id, () => app.run(work));
  run("generate", async () => {
    const level = element<HTMLSelectElement>("level").value;
    const seed = Math.floor(Math.random() * 2 ** 32);
    app.load(await app.wait(app.engine.call("generate", level, seed)));
    app.reveal("choice", false);
    app.say("New puzzle", `Its level is ${level}.`);
  });
  run("clear", async () => {
    app.load(await app.engine.call("blank", "3x3"));
    app.reveal("choice", false);
    app.view.select(0, true);
  });
  run("fill-marks", async () => {
    const { marks } = await app.engine.call("candidates", app.boardJson);
    app.game.replace({ ...app.game.board, marks });
  });
  run("share", async () => {
    await navigator.clipboard.writeText(new URL(toFragment(app.game.board), location.href).href);
    app.say("Link copied", "It holds the puzzle, your entries and your pencil marks.");
  });
  onClick("print", () => print());
  onClick("svg", () => download(app, "svg", "image/svg+xml"));
  onClick("pdf", () => download(app, "pdf", "application/pdf"));
}
