/** A message from the library as a sentence. */
export function sentence(text: string): string {
  return capitalised(text) + (/[.?!]$/.test(text) ? "" : ".");
}

/** A name such as `anti-king` or `white-dot`, for a menu. */
export function titleOf(name: string): string {
  return name === "xv" ? "XV" : capitalised(/^(anti|non)-/.test(name) ? name : name.replaceAll("-", " "));
}

/** Seconds as a clock shows them. */
export function timeOf(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (count: number): string => String(count).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(Math.floor(seconds) % 60)}`;
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
