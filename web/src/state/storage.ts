// Storage may be switched off or full, and then the page does without it.

type Area = "localStorage" | "sessionStorage";

export function recall<T>(area: Area, key: string): T | undefined {
  try {
    return JSON.parse(window[area].getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function keep(area: Area, key: string, value: unknown): void {
  try {
    window[area].setItem(key, JSON.stringify(value));
  } catch {
    // What was kept before would now be out of date.
    forget(area, key);
  }
}

function forget(area: Area, key: string): void {
  try {
    window[area].removeItem(key);
  } catch {
    // Then nothing was kept.
  }
}
