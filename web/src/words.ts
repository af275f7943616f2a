/** A message from the library as a sentence. */
export function sentence(text: string): string {
  return capitalised(text) + (/[.?!]$/.test(text) ? "" : ".");
}

/** A name such as `anti-king` or `white-dot`, for a menu. */
export function titleOf(name: string): string {
  return name === "xv" ? "XV" : capitalised(/^(anti|non)-/.test(name) ? name : name.replaceAll("-", " "));
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
