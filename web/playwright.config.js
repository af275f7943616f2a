import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import process from "node:process";

// CHROMIUM names a browser. Otherwise it is one on the PATH, or else Playwright's own.
const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
  process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
);
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);

export default {
  testDir: "tests",
  workers: 1,
  reporter: "list",
  use: { baseURL: "http://127.0.0.1:4179", launchOptions: { executablePath } },
  webServer: { command: "vite preview --port 4179 --strictPort", url: "http://127.0.0.1:4179" },
};
