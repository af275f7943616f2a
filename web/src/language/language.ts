// The page's own words, in the languages that books have. What the library says stays English.
import { computed, effect, signal } from "@preact/signals";
import { settings } from "../shell/settings";
import type { TRANSLATIONS } from "./translations";

export const LANGUAGES = { en: "English", de: "Deutsch", fr: "Français", es: "Español" };

/** An English text that has its translations. */
export type Text = keyof typeof TRANSLATIONS;

const CODES = Object.keys(LANGUAGES);
const table = signal<Partial<Record<string, readonly string[]>>>({});

export const language = computed(() => {
  const wanted = [settings.value.language ?? "", ...navigator.languages].map((tag) => tag.slice(0, 2));
  return wanted.find((code) => CODES.includes(code)) ?? "en";
});

/** For a name that comes from the library, and may have no translation. */
export function tIfKnown(text: string): string {
  return table.value[text]?.[CODES.indexOf(language.value) - 1] ?? text;
}

/** Each `{}` stands for the next of the values. */
export function t(text: Text, ...values: (string | number)[]): string {
  return tIfKnown(text).replaceAll("{}", () => String(values.shift()));
}

async function fetchTable(): Promise<void> {
  if (language.peek() !== "en") table.value = (await import("./translations")).TRANSLATIONS;
}

/** Only those who need the translations fetch them. Without them, the page is in English. */
export async function loadLanguage(): Promise<void> {
  await fetchTable().catch(() => {});
  effect(() => {
    document.documentElement.lang = language.value;
    fetchTable().catch(() => {});
  });
}
