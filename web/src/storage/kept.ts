// Values that the browser keeps. Its storage may be switched off or full, and then the tab alone has them.
import { signal, type Signal } from "@preact/signals";

type Area = "localStorage" | "sessionStorage";

/** The keys whose newest value could not be stored. */
export const unsaved = signal<string[]>([]);

export function recall<T>(area: Area, key: string): T | undefined {
  try {
    return JSON.parse(window[area].getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Says whether it worked. If not, what was stored before stays. */
export function store(area: Area, key: string, value: unknown): boolean {
  try {
    if (value === undefined) window[area].removeItem(key);
    else window[area].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function storedKeys(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** One value, which every tab sees change. */
export class Kept<T> {
  private readonly own: Signal<T>;
  /** What was stored when this tab last looked. While that stands, the tab's own value is as new or newer. */
  private lastSeen: string | undefined;

  /** `slimmed` gives what is still worth storing when there is no room for all. */
  constructor(
    readonly key: string,
    private readonly usual: T,
    private readonly slimmed?: (value: T) => T,
  ) {
    this.own = signal(usual);
    this.catchUp();
    addEventListener("storage", (event) => event.key === key && this.catchUp());
  }

  get value(): T {
    return this.own.value;
  }

  /** It starts from what is stored, since a tab in the background may have missed a change. */
  update(change: (value: T) => T): void {
    this.catchUp();
    const next = change(this.own.peek());
    this.own.value = next;
    const isSaved =
      store("localStorage", this.key, next) || (!!this.slimmed && store("localStorage", this.key, this.slimmed(next)));
    this.lastSeen = JSON.stringify(recall("localStorage", this.key));
    if (isSaved === unsaved.peek().includes(this.key)) {
      unsaved.value = isSaved ? unsaved.peek().filter((key) => key !== this.key) : [...unsaved.peek(), this.key];
    }
  }

  private catchUp(): void {
    const stored = recall<T>("localStorage", this.key);
    const text = JSON.stringify(stored);
    if (text === this.lastSeen) return;
    this.lastSeen = text;
    this.own.value = stored ?? this.usual;
  }
}
