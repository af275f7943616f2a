// This also runs in Firefox.
import { expect, test } from "@playwright/test";
import { digits, expectAnswer, KILLER, open, PUZZLE, SOLVED } from "./support.js";

test("a classic puzzle is solved, and a killer gets a hint", async ({ page }) => {
  await open(page, PUZZLE);
  await expectAnswer(page, "Solve", "Rated 1.2");
  expect(await digits(page)).toBe(SOLVED);
  await page.getByLabel("A puzzle as text").fill(KILLER);
  await expectAnswer(page, "Load text", "cage");
  await expectAnswer(page, "Hint", "Look at");
});
