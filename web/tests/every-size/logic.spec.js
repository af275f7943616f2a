// Steps, practice and explanations.
import { expect, test } from "@playwright/test";
import { cell, choose, expectAnswer, message, open, press, PUZZLE, type, WITH_CHAIN } from "../support.js";

test("all the steps of a position can be chosen, and told in Eureka notation", async ({ page }) => {
  await open(page, PUZZLE);
  await press(page, "All steps");
  await choose(page, "Steps of this position", "Naked Single: r5c5=5");
  await expect(cell(page, 5, 5)).toHaveAccessibleName(/5 placed/);
  await expectAnswer(page, "In Eureka notation", "(5)r5c5 => r5c5=5");
});

test("practice sets up a position that needs the technique", async ({ page }) => {
  await open(page);
  await choose(page, "Technique", "xy-wing");
  await expectAnswer(page, "Practise", "Practice: XY-Wing");
  await expectAnswer(page, "Show me", "XY-Wing (4.2)");
  await expect(page.locator(".cell .removed").first()).toBeVisible();
});

test("groups and sets are drawn", async ({ page }) => {
  await open(page, WITH_CHAIN);
  for (const [technique, drawing] of [
    ["grouped-aic", "#links .group"],
    ["als-xz", '.mark[data-tint="1"]'],
  ]) {
    await choose(page, "Technique", technique);
    await press(page, "Find it here");
    await expect(page.locator(drawing).first()).toBeAttached();
  }
});

test("Explain starts from the player's position, and names a mistake in it", async ({ page }) => {
  await open(page, PUZZLE);
  await type(page, 1, 3, "4");
  await press(page, "Explain");
  await expect(page.locator("#step-count")).toHaveText("Step 1 of 50");
  await type(page, 1, 4, "2");
  await expectAnswer(page, "Explain", "r1c4 is a mistake");
});

test("a hint is worked out once for all its levels", async ({ page }) => {
  await open(page, PUZZLE);
  await expectAnswer(page, "Hint", "Look at");
  await page.evaluate(() => (globalThis.Worker.prototype.postMessage = () => {}));
  for (const name of ["Which technique?", "Why does it work?", "Show the digit"]) await press(page, name);
  await expect(message(page)).toContainText("r1c6 is 8");
});
