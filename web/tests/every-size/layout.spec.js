// What is in sight, and what stays put.
import { expect, test } from "@playwright/test";
import {
  button,
  expectAccessible,
  expectAnswer,
  message,
  open,
  press,
  PUZZLE,
  SOLVED,
  status,
  type,
  WITH_CHAIN,
} from "../support.js";

async function expectInSight(page, ...parts) {
  for (const part of parts) await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
}

test("a finish is in sight with the board and the pad", async ({ page }) => {
  await open(page, `.${SOLVED.slice(1)}`);
  await type(page, 1, 1, "5");
  await expect(status(page)).toHaveText("Solved. Well done!");
  await expectInSight(page, "#status", "#board", "#pad");
});

test("after a message, the board, the pad and the words are in sight, and nothing is under the board", async ({
  page,
}) => {
  await open(page, PUZZLE);
  await expectAnswer(page, "New puzzle", "Its level is");
  await expectAnswer(page, "Hint", "Look at");
  await button(page, "Undo").scrollIntoViewIfNeeded();
  await expectInSight(page, "#board", "#pad", ".message", "#follow-up");
  await button(page, "Undo").click({ trial: true });
});

test("no button moves when a message appears", async ({ page }) => {
  await open(page, PUZZLE);
  const places = () =>
    Promise.all(
      ["5", "Hint", "Solve", "New puzzle"].map((name) =>
        page.getByRole("button", { name, exact: true, includeHidden: true }).boundingBox(),
      ),
    );
  const before = await places();
  await expectAnswer(page, "Hint", "Look at");
  const followUp = await page.locator("#follow-up").boundingBox();
  await press(page, "Which technique?");
  await expectAnswer(page, "Why does it work?", "is Z");
  expect([await places(), await page.locator("#follow-up").boundingBox()]).toEqual([before, followUp]);
});

test("the next step is shown from its start", async ({ page }) => {
  await open(page, WITH_CHAIN);
  await press(page, "Explain");
  await press(page, "Skip singles");
  const words = page.locator(".words");
  // Every step is then too long for its box.
  await words.evaluate((box) => (box.style.fontSize = "60px"));
  await words.evaluate((box) => box.scrollTo(0, 100));
  expect(await words.evaluate((box) => box.scrollTop)).toBe(100);
  await press(page, "Next");
  expect(await words.evaluate((box) => box.scrollTop)).toBe(0);
});

test("the empty page and a step are accessible", async ({ page }) => {
  await open(page);
  await expectAccessible(page);
  await page.goto(`/#p=${WITH_CHAIN}`);
  await press(page, "Explain");
  await press(page, "Skip singles");
  await expect(message(page)).not.toContainText("Single");
  await expectAccessible(page);
});

test("a long step has room for its words, and the pad comes back after it", async ({ page }) => {
  await open(page, WITH_CHAIN);
  await press(page, "Explain");
  await expect(message(page)).toContainText("Single");
  expect((await page.locator(".words").boundingBox()).height).toBeGreaterThan(180);
  await expectInSight(page, "#board", ".words", ".actions");
  await press(page, "Back to my grid");
  await button(page, "5").click({ trial: true });
});
