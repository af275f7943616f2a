// Which screen the address names. A game's address is that of its board, so it can be shared.
import { signal } from "@preact/signals";
import { reset } from "./task/task";

const NAMED = ["home", "bring", "set", "learn", "practise", "watch"] as const;

export interface Route {
  screen: (typeof NAMED)[number] | "play";
  /** A technique's name. */
  topic?: string;
}

export const route = signal<Route>({ screen: "home" });

export function routeOf(fragment: string): Route | undefined {
  const [name, topic] = fragment.slice(1).split("/");
  const screen = NAMED.find((own) => own === name);
  return screen && { screen, topic };
}

export function show(next: Route): void {
  reset();
  route.value = next;
}

/** Goes to a screen in such a way that Back returns. */
export function go(fragment: string, next = routeOf(fragment)): void {
  if (location.hash !== fragment) history.pushState(null, "", fragment);
  if (next) show(next);
}
