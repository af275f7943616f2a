// Each screen at each size: what must be in sight, touch, and accessibility in light and dark.
import { Buffer } from "node:buffer";
import { expect, test } from "@playwright/test";
import * as ninefold from "ninefold";
import {
  button,
  cell,
  choose,
  digits,
  drag,
  expectAccessible,
  expectAnswer,
  expectHelp,
  message,
  open,
  pick,
  press,
  PUZZLE,
  SOLVED,
  status,
  switchOn,
  visit,
  WITH_CHAIN,
} from "../support.js";

async function expectInSight(page, ...selectors) {
  for (const selector of ["#board", ...selectors]) await expect(page.locator(selector)).toBeInViewport({ ratio: 0.99 });
  const overflow = await page
    .locator("html")
    .evaluate((own) => [own.scrollWidth - own.clientWidth, own.scrollHeight - own.clientHeight]);
  expect(overflow).toEqual([0, 0]);
}

test("a hint goes by degrees with nothing moving, and a double tap writes one digit", async ({ page }) => {
  await open(page, PUZZLE);
  const places = () => Promise.all(["#board", "#pad"].map((own) => page.locator(own).boundingBox()));
  const before = await places();
  await expectHelp(page, "Hint", "Look at box 2.");
  for (const [name, text] of [
    ["Which technique?", "Hidden Single"],
    ["Why does it work?", "r1c6 is Z."],
    ["Show the digit", "r1c6 is 8."],
  ]) {
    await expect(cell(page, 1, 6)).not.toContainText("8");
    await expectAnswer(page, name, text);
    await expectInSight(page, "#pad", "#follow-up", ".message h2");
  }
  expect(await places()).toEqual(before);
  await expectAccessible(page);
  await button(page, "Write it in").dblclick();
  expect(await digits(page)).toBe(PUZZLE.replace("53..7.", "53..78"));
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("several cells are marked and coloured, and a game is finished digit first", async ({ page }) => {
  await open(page, SOLVED.replace("5346", "5...").replace(/9$/, "."));
  await drag(page, [1, 2], [1, 3]);
  await press(page, "Choose several cells");
  await cell(page, 9, 9).click();
  for (const name of ["Corner mark", "3", "Centre mark", "4", "Colour", "colour 2", "Digit"]) await press(page, name);
  await expect(page.getByRole("gridcell", { name: /marks 4, corner marks 3, colour 2$/ })).toHaveCount(3);
  const key = await button(page, "5").boundingBox();
  expect(Math.min(key.width, key.height)).toBeGreaterThanOrEqual(33);
  await expectAccessible(page);

  await switchOn(page, "Digit first");
  for (const [digit, row, column] of [
    ["3", 1, 2],
    ["4", 1, 3],
    ["6", 1, 4],
    ["9", 9, 9],
  ]) {
    await press(page, digit);
    await cell(page, row, column).click();
  }
  await expect(status(page)).toContainText("Well done");
  await expectInSight(page, "#status h2", ".actions");
  await press(page, "Menu");
  await expectAccessible(page);
  await visit(page, "#home");
  await expectAccessible(page);
});

test("a long step starts at its top, and on a phone has the room of the pad", async ({ page, isMobile }) => {
  await open(page, WITH_CHAIN);
  await pick(page, "Help", "Explain to the end");
  do await press(page, "Skip singles");
  while (!(await message(page).textContent()).includes("Suppose"));
  await expectInSight(page, ".actions", ".message h2");
  await expect(page.locator("#pad")).toBeVisible({ visible: !isMobile });
  await press(page, "Back to my grid");
  await expectInSight(page, "#pad");
});

test("a picture, its doubtful cell and the pad are in view together, after a reload too", async ({ page }) => {
  // The 5 at r1c9 clashes with two others, so all three are doubtful, however plain they are.
  const buffer = Buffer.from(
    await ninefold.book([PUZZLE.replace("53..7....", "53..7...5")], { format: "png", dpi: 70 }),
  );
  await visit(page, "#bring");
  await page.locator("#file").setInputFiles({ name: "screen.png", mimeType: "image/png", buffer });
  await expect(cell(page, 1, 9)).toHaveAccessibleName(/doubtful/);
  await page.reload();
  await expectInSight(page, ".photo:visible", "#pad", ".actions");
  await expectAccessible(page);
  await press(page, "r1c1 is right");
  await expect(cell(page, 1, 9)).toHaveAttribute("aria-selected", "true");
  await press(page, "Blank");
  await press(page, "r8c9 is right");
  await press(page, "Play");
  await expectHelp(page, "Check", "All good");
});

test("a setter draws a cage, and sees its count", async ({ page }) => {
  await visit(page, "#set");
  await expect(status(page)).toHaveText("1,000 solutions or more");
  await expect(button(page, "Menu")).toBeInViewport({ ratio: 0.99 });
  await choose(page, "Tool", "Cage");
  await drag(page, [1, 1], [1, 2], [2, 2]);
  await page.getByLabel("Sum").fill("5");
  await press(page, "Add");
  await expect(status(page)).toHaveText("No solution");
  await expectInSight(page, "#status", "#sketch");
  await expectAccessible(page);
});

test("a lesson leads to practice, and a long watch keeps its controls", async ({ page }) => {
  await visit(page, "#learn");
  await page.getByRole("link", { name: "X-Wing", exact: true }).click();
  await expect(message(page)).toContainText("X-Wing");
  await expectInSight(page, ".actions");
  await expectAccessible(page);
  await press(page, "Practise");
  await expectInSight(page, "#task", "#pad", ".actions");
  await visit(page, "#watch");
  await press(page, "Run");
  await expect(page.locator("#counters")).not.toContainText(/^0 /);
  await expectInSight(page, ".controls", "#counters");
  await press(page, "Pause");
  await expect(button(page, "Resume")).toBeVisible();
});
