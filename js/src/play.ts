// The calls of an interactive board, by the module that has them. Start a module before its first call.
import * as playing from "../wasm/playing.js";
import * as printing from "../wasm/printing.js";
import * as scanning from "../wasm/scanning.js";
import * as solving from "../wasm/solving.js";
import type * as types from "../wasm/types.js";
import type { Board, Loaded, Position } from "../wasm/types.js";
import type { ModuleName } from "./modules.js";

export type * from "../wasm/types.js";

export type Layer = "givens" | "entries" | "marks";

export async function start(name: ModuleName, module: WebAssembly.Module): Promise<void> {
  await { playing, solving, printing, scanning }[name].default({ module_or_path: module });
}

/** Wraps a call that takes a board and gives JSON. */
function onBoard<Answer, Rest extends unknown[] = []>(call: (board: string, ...rest: Rest) => string) {
  return (board: Board, ...rest: Rest): Answer => JSON.parse(call(JSON.stringify(board), ...rest));
}

export const calls = {
  playing: {
    menu: (): types.Menu => JSON.parse(playing.menu()),
    blank: (box: string): Board => JSON.parse(playing.blank(box)),
    openLink: (fragment: string): Loaded | null => JSON.parse(playing.open_link(fragment)),
    generate: (level: string, kind: string | undefined, seed: number): Board =>
      JSON.parse(playing.generate(level, kind, seed)),
    practice: (technique: string, seed: number): Board => JSON.parse(playing.practice(technique, seed)),
    address: onBoard<string>(playing.address),
    backdrop: onBoard<types.Backdrop>(playing.backdrop),
    labels: onBoard<string[]>(playing.labels),
    clashes: onBoard<types.Clashes>(playing.clashes),
    write: onBoard<Board, [cell: number, digit: number, layer: Layer]>(playing.write),
    draw: onBoard<Board, [tool: string, cells: Uint32Array, sum?: number]>(playing.draw),
    toggleRule: onBoard<Board, [rule: string]>(playing.toggle_rule),
    count: onBoard<types.Counted>(playing.count),
    candidates: onBoard<Position>(playing.candidates),
    trueCandidates: onBoard<Position>(playing.true_candidates),
    solve: onBoard<types.Solved>(playing.solve),
    rate: onBoard<types.Rated | null>(playing.rate),
    check: onBoard<types.Checked>(playing.check),
    hint: onBoard<types.Hinted[], [ignoreMarks: boolean]>(playing.hint),
    explain: onBoard<types.Explained>(playing.explain),
    steps: onBoard<types.Choices, [only?: string]>(playing.steps),
    moves: onBoard<types.Moves, [method: string, skip: number, take: number]>(playing.moves),
  },
  solving: {
    read: (bytes: Uint8Array): Loaded => JSON.parse(solving.read_boards(bytes)),
    openLink: (fragment: string): Loaded | null => JSON.parse(solving.open_link_in_any_form(fragment)),
  },
  printing: {
    exportAs: (board: Board, format: string) =>
      printing.export_as(JSON.stringify(board), format) as Uint8Array<ArrayBuffer>,
  },
  scanning: {
    scan: ({ data, width, height }: ImageData): types.Scanned => {
      const pixels = new Uint8Array(data.buffer);
      const answer: types.Scanned | types.Report = JSON.parse(scanning.scan_pixels(pixels, width, height, []));
      if (!("board" in answer)) throw new Error(answer.error);
      return answer;
    },
  },
};

export type Calls = typeof calls;
