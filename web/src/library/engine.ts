// The library in a worker. The worker's code is inlined, so starting it again fetches nothing.
import type { ModuleName } from "ninefold/modules";
import type { Calls } from "ninefold/play";
import { moduleOf } from "./modules";
import type { Call, Reply } from "./worker";
import LibraryWorker from "./worker?worker&inline";

export class Cancelled extends Error {}

type Later<F> = F extends (...args: infer Args) => infer Answer ? (...args: Args) => Promise<Answer> : never;
type CallsOf<M extends ModuleName> = { [Name in keyof Calls[M]]: Later<Calls[M][Name]> };

interface Pending {
  resolve: (answer: unknown) => void;
  reject: (error: Error) => void;
}

export class Engine {
  readonly playing = this.callsOf("playing");
  readonly solving = this.callsOf("solving");
  readonly printing = this.callsOf("printing");
  readonly scanning = this.callsOf("scanning");
  private worker: Worker | undefined;
  private readonly pending = new Map<number, Pending>();
  private callCount = 0;

  /** A running call cannot be interrupted, so its worker is ended. */
  cancel(): void {
    if (this.pending.size > 0) this.stop(new Cancelled());
  }

  private callsOf<M extends ModuleName>(moduleName: M): CallsOf<M> {
    const get = (_: unknown, name: string) => this.call.bind(this, moduleName, name);
    return new Proxy({}, { get }) as CallsOf<M>;
  }

  private call(moduleName: ModuleName, name: string, ...args: unknown[]): Promise<unknown> {
    const id = this.callCount++;
    const send = (module: WebAssembly.Module): void => {
      if (!this.pending.has(id)) return;
      this.worker ??= this.start();
      this.worker.postMessage({ id, moduleName, module, name, args } satisfies Call);
    };
    const answer = new Promise((resolve, reject) => {
      this.pending.set(id, { resolve, reject });
      moduleOf(moduleName).then(send).catch(reject);
    });
    return answer.finally(() => this.pending.delete(id));
  }

  private start(): Worker {
    const worker = new LibraryWorker();
    worker.onmessage = ({ data: { id, answer, error } }: MessageEvent<Reply>) => {
      if (error === undefined) this.pending.get(id)?.resolve(answer);
      else this.pending.get(id)?.reject(new Error(error));
    };
    worker.onerror = worker.onmessageerror = () => this.stop(new Error("the solver stopped working; try again"));
    return worker;
  }

  private stop(reason: Error): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.pending.forEach(({ reject }) => reject(reason));
    this.pending.clear();
  }
}
