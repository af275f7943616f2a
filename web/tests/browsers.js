import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import process from "node:process";

function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Without one, Playwright uses its own. */
export const CHROMIUM = process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");
export const FIREFOX = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");
