// The library, in a worker. The worker's code is inlined, so restarting it fetches nothing.
import type * as library from "./wasm/ninefold_wasm";
import type * as exporter from "./wasm/export/ninefold_wasm";
import exportUrl from "./wasm/export/ninefold_wasm_bg.wasm?url";
import moduleUrl from "./wasm/ninefold_wasm_bg.wasm?url";
import type { Board, Checked, Clashes, Explained, Hinted, Loaded, Moves, Position, Rated, Solved } from "./wasm/types";
import type { Reply } from "./serve";
import ExportWorker from "./export-worker?worker&inline";
import LibraryWorker from "./worker?worker&inline";

/** What each call of the module answers. */
export interface Answers {
  read: Loaded;
  open_address: Board | null;
  generate: Board;
  blank: Board;
  clashes: Clashes;
  candidates: Position;
  solve: Solved;
  rate: Rated | null;
  check: Checked;
  hint: Hinted;
  explain: Explained;
  moves: Moves;
  export_as: Uint8Array<ArrayBuffer>;
}

export class Cancelled extends Error {}

interface Pending {
  resolve: (answer: unknown) => void;
  reject: (error: Error) => void;
}

type Calls = typeof library & typeof exporter;

export async function compile(url: string = moduleUrl): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await (await fetch(url)).arrayBuffer());
}

/** The board as a file. The module with the fonts is fetched only now. */
export async function exportAs(board: string, format: string, signal: AbortSignal): Promise<Answers["export_as"]> {
  const module = await compile(exportUrl);
  if (signal.aborted) throw new Cancelled();
  const engine = new Engine(module, ExportWorker);
  signal.addEventListener("abort", () => engine.close());
  return engine.call("export_as", board, format).finally(() => engine.close());
}

export class Engine {
  private worker: Worker;
  private readonly pending = new Map<number, Pending>();
  private calls = 0;

  constructor(private readonly module: WebAssembly.Module, private readonly Kind: new () => Worker = LibraryWorker) {
    this.worker = this.start();
  }

  call<Name extends keyof Answers>(name: Name, ...args: Parameters<Calls[Name]>): Promise<Answers[Name]> {
    return new Promise((resolve, reject) => {
      const id = this.calls++;
      this.pending.set(id, { resolve: resolve as Pending["resolve"], reject });
      this.worker.postMessage({ id, name, args });
    });
  }

  /** A running call cannot be interrupted, so its worker is replaced. */
  cancel(): void {
    if (this.pending.size === 0) return;
    this.close();
    this.worker = this.start();
  }

  close(): void {
    this.worker.terminate();
    this.pending.forEach(({ reject }) => reject(new Cancelled()));
    this.pending.clear();
  }

  private start(): Worker {
    const worker = new this.Kind();
    worker.postMessage(this.module);
    worker.onmessage = ({ data: { id, answer, error } }: MessageEvent<Reply>) => {
      const pending = this.pending.get(id);
      this.pending.delete(id);
      if (error === undefined) pending?.resolve(answer);
      else pending?.reject(new Error(error));
    };
    return worker;
  }
}
