// Lessons, practice and the textbook methods.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { cell, choose, digits, expectAnswer, message, open, press, visit, WITH_CHAIN } from "./support.js";

const manual = (name) => readFileSync(join(import.meta.dirname, "../../docs", name), "utf8");

test("every technique of the manual has a lesson", async ({ page }) => {
  await visit(page, "#learn");
  const headings = (manual("techniques.md") + manual("variant-techniques.md")).match(/^### /gm);
  await expect(page.locator(".chapters a")).toHaveCount(headings.length);
});

test("a lesson draws its example, with a key to its sets", async ({ page }) => {
  for (const [name, drawing] of [
    ["grouped-aic", "#links .group"],
    ["innie", ".frame text.part"],
    ["als-xz", '.key .mark[data-tint="1"]'],
  ]) {
    await visit(page, `#learn/${name}`);
    await expect(page.locator(drawing).first()).toBeAttached();
    await expect(message(page)).toContainText(/So |is \d/);
  }
  await open(page, WITH_CHAIN);
  await visit(page, "#learn/als-xz");
  await expectAnswer(page, "Find in my game", "ALS-XZ");
});

test("practice on a rare technique keeps its task in sight, and judges the attempt", async ({ page }) => {
  await visit(page, "#practise/franken-jellyfish");
  await expectAnswer(page, "Check", "Nothing to judge yet");
  await expectAnswer(page, "Show me", "Franken Jellyfish");
  const removed = await page
    .locator(".cell .removed")
    .evaluateAll((marks) =>
      marks.map((mark) => [...mark.parentElement.ariaLabel.match(/\d+/g).slice(0, 2), mark.textContent]),
    );
  await press(page, "Back to my grid");
  for (const [row, column, digit] of removed) {
    await cell(page, row, column).click();
    await press(page, digit);
  }
  await expect(page.locator("#task")).toContainText("take away the marks");
  await expectAnswer(page, "Check", "You found it");
  const first = await digits(page);
  await press(page, "Another");
  await expect.poll(() => digits(page)).not.toBe(first);

  await page.locator('[data-kind="empty"]').first().click();
  await press(page, "Erase");
  await expectAnswer(page, "Check", "does not follow");
});

test("the textbook methods run with their counters", async ({ page }) => {
  await visit(page, "#watch");
  await page.getByLabel("Speed").fill("50");
  await expectAnswer(page, "Run", "4,208 placements, 4,157 backtracks");
  await choose(page, "Method", "Elimination");
  await expectAnswer(page, "Run", "51 placements, 0 backtracks");
});
