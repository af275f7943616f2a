// What is fetched, and doing without the network.
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { expectAnswer, KILLER, message, open, paste } from "./support.js";

test("what the page loads at first is under 1 MB gzipped", async ({ page }) => {
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  await open(page);
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  expect(Math.max(...sizes)).toBeGreaterThan(100_000);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1_000_000);
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("it can be installed, and works offline", async ({ page, context }) => {
    await open(page);
    await expect.poll(() => page.evaluate(() => Boolean(globalThis.navigator.serviceWorker.controller))).toBe(true);
    const session = await context.newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    // A test's window is always a private one.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    await context.setOffline(true);
    await page.reload();
    await expect(page.locator("#board")).toBeVisible();
    await paste(page, KILLER);
    await expect(message(page)).toContainText("Loaded");
    await expectAnswer(page, "Solve", "the solution is unique");
  });
});
