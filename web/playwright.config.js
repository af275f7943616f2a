import { CHROMIUM } from "./tests/browsers.js";

function phone(name, width, height) {
  return {
    name,
    use: { viewport: { width, height }, hasTouch: true, isMobile: true },
    testMatch: "every-size/*.spec.js",
  };
}

export default {
  testDir: "tests",
  workers: 1,
  reporter: "dot",
  projects: [
    { name: "desktop", use: { viewport: { width: 1366, height: 650 } } },
    phone("upright", 375, 553),
    phone("sideways", 568, 320),
  ],
  // A busy machine may take long over a new variant.
  timeout: 90_000,
  expect: { timeout: 30_000 },
  use: { baseURL: "http://127.0.0.1:4179", serviceWorkers: "block", launchOptions: { executablePath: CHROMIUM } },
  webServer: { command: "vite preview --port 4179 --strictPort", url: "http://127.0.0.1:4179" },
};
