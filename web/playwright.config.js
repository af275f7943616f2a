import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import process from "node:process";

function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

// CHROMIUM and FIREFOX name the browsers. Otherwise they are those on the PATH, or else Playwright's own Chromium.
const chromium = { executablePath: process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome") };
const firefox = { executablePath: process.env.FIREFOX ?? onPath("firefox", "firefox-esr") };

function phone(name, width, height) {
  const use = { launchOptions: chromium, viewport: { width, height }, hasTouch: true, isMobile: true };
  return { name, use, testMatch: "every-size/*.spec.js" };
}

const projects = [
  { name: "desktop", use: { launchOptions: chromium, viewport: { width: 1366, height: 650 } } },
  phone("upright", 390, 664),
  phone("sideways", 844, 340),
];
if (firefox.executablePath) {
  // This channel drives an ordinary Firefox, through WebDriver BiDi.
  const use = { browserName: "firefox", channel: "moz-firefox", launchOptions: firefox };
  projects.push({ name: "firefox", use, testMatch: "smoke.spec.js" });
}

export default {
  testDir: "tests",
  workers: 1,
  reporter: "dot",
  projects,
  // A busy machine may take long over a new variant.
  timeout: 60_000,
  expect: { timeout: Number(process.env.T ?? 20_000) },
  use: { baseURL: "http://127.0.0.1:4179", serviceWorkers: "block" },
  webServer: { command: "vite preview --port 4179 --strictPort", url: "http://127.0.0.1:4179" },
};
