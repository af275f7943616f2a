// How a player likes the page.
import { Kept } from "../storage/kept";

export interface Settings {
  showsClock: boolean;
  /** A key stays down, and each cell that is tapped gets its digit. */
  isDigitFirst: boolean;
  shadesHouses: boolean;
  /** Without one, it is the browser's. */
  language?: string;
}

export const settings = new Kept<Settings>("ninefold-settings-2", {
  showsClock: true,
  isDigitFirst: false,
  shadesHouses: true,
});

export function set(change: Partial<Settings>): void {
  settings.update((own) => ({ ...own, ...change }));
}
