// The calls of an interactive board, by the module that has them. Start a module before its first call.
import * as playing from "../wasm/playing.js";
import * as printing from "../wasm/printing.js";
import * as scanning from "../wasm/scanning.js";
import * as solving from "../wasm/solving.js";
import type * as types from "../wasm/types.js";
import type { Board, Loaded, Position } from "../wasm/types.js";
import type { ModuleName } from "./modules.js";

export type * from "../wasm/types.js";

export type Layer = "givens" | "entries" | "marks" | "corners" | "colours";

/** A cell and a digit. */
export type Effect = [number, number];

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
    blank: (shape: string): Board => JSON.parse(playing.blank(shape)),
    openLink: (fragment: string): Loaded | null => JSON.parse(playing.open_link(fragment)),
    generate: (shape: string, level: string, kind: string | undefined, seed: number): Board =>
      JSON.parse(playing.generate(shape, level, kind, seed)),
    levelOfDay: (day: number): string => playing.level_of_day(day),
    address: onBoard<string>(playing.address),
    backdrop: onBoard<types.Backdrop>(playing.backdrop),
    labels: onBoard<string[]>(playing.labels),
    clashes: onBoard<types.Clashes>(playing.clashes),
    write: onBoard<Board, [cells: number[], digit: number, layer: Layer]>((board, cells, digit, layer) =>
      playing.write(board, Uint32Array.from(cells), digit, layer),
    ),
    eliminate: onBoard<Board, [marks: Effect[]]>((board, marks) => playing.eliminate(board, JSON.stringify(marks))),
    fillInMarks: onBoard<Board>(playing.fill_in_marks),
    solve: onBoard<types.Solved>(playing.solve),
    rate: onBoard<types.Rated | null>(playing.rate),
    check: onBoard<types.Checked>(playing.check),
    hint: onBoard<types.Hinted[], [ignoreMarks: boolean]>(playing.hint),
    explain: onBoard<types.Explained>(playing.explain),
    steps: onBoard<types.Choices, [only?: string]>(playing.steps),
  },
  solving: {
    read: (bytes: Uint8Array): Loaded => JSON.parse(solving.read_boards(bytes)),
    openLink: (fragment: string): Loaded | null => JSON.parse(solving.open_link_in_any_form(fragment)),
    draw: onBoard<Board, [types.Sketch]>((board, sketch) => solving.draw(board, JSON.stringify(sketch))),
    listRules: onBoard<types.Listed[]>(solving.list_rules),
    count: onBoard<types.Counted>(solving.count_board),
    trueCandidates: onBoard<Position>(solving.true_candidates),
    suggest: onBoard<types.Suggestion[]>(solving.suggest),
    redundant: onBoard<types.Clues>(solving.redundant),
    impossible: onBoard<number[]>(solving.impossible),
    exportAs: onBoard<types.Exported, [format: string]>(solving.export_as),
    practice: (technique: string, seed: number): Board => JSON.parse(solving.practice(technique, seed)),
    disguised: onBoard<Board, [seed: number]>(solving.disguised),
    judge: onBoard<types.Judged, [attempt: Board, technique: string]>((start, attempt, technique) =>
      solving.judge(start, JSON.stringify(attempt), technique),
    ),
    moves: onBoard<types.Moves, [method: string, skip: number, take: number]>(solving.moves),
  },
  printing: {
    toSvg: (board: Board): string => printing.to_svg(JSON.stringify(board)),
    toPdf: (board: Board, withAnswer: boolean) =>
      printing.to_pdf(JSON.stringify(board), withAnswer) as Uint8Array<ArrayBuffer>,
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
