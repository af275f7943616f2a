// The shapes that the wasm module gives. A cell is its index in reading order, and 0 is a blank.

export interface Board {
  boxRows: number;
  boxColumns: number;
  /** The character of each digit, so its length is the side. */
  symbols: string;
  givens: number[];
  entries: number[];
  marks: number[][];
}

export interface Position {
  values: number[];
  marks: number[][];
}

/** Rows and columns count from 1 here, as in the command line's JSON. */
export interface Candidate {
  row: number;
  column: number;
  digit: number;
}

export interface Link extends Candidate {
  holds: boolean;
  parents: number[];
}

export interface Step {
  title: string;
  rating: number;
  text: string;
  placements: Candidate[];
  eliminations: Candidate[];
  pattern: Candidate[];
  chains?: Link[][];
  before: Position;
  shaded: number[];
  isSingle: boolean;
}

/** What each call of the module answers. */
export interface Answers {
  read: { boards: Board[]; errors: string[]; hasMore: boolean };
  clashes: { cells: number[]; text: string | null; isFull: boolean };
  candidates: Position;
  solve: { status: string; solution: number[] | null; error: string | null; suspects: number[] };
  rate: { rating: string; level: string; technique: string | null };
  check: { text: string; cells: number[] };
  hint: { kind: "route" | "mistake" | "solved"; text: string; cells: number[]; steps: Step[] };
  explain: { steps: Step[]; end: Position };
  moves: { moves: number[]; status: string; error: string | null; stuck: Position | null };
  generate: Board[];
  blank: Board;
  export_as: Uint8Array<ArrayBuffer>;
}

/** What is shown over the player's own grid, until they change it. */
export interface Overlay {
  position?: Position;
  step?: Step;
  shaded?: number[];
  faults?: number[];
}
