// Typing, and what the board does by itself.
import { expect, test } from "@playwright/test";
import {
  AMBIGUOUS,
  button,
  cell,
  choose,
  digits,
  expectAnswer,
  HARD,
  message,
  open,
  press,
  PUZZLE,
  switchTo,
  type,
} from "../support.js";

test("after Empty board and Undo, typing writes entries", async ({ page }) => {
  await open(page, PUZZLE);
  await press(page, "Empty board");
  await press(page, "Undo");
  await type(page, 1, 3, "4");
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/entry 4$/);
});

test("after Solve and back, typing writes entries", async ({ page }) => {
  await open(page, PUZZLE);
  await switchTo(page, "Givens");
  await expectAnswer(page, "Solve", "unique");
  await press(page, "Back to my grid");
  await type(page, 1, 3, "4");
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/entry 4$/);
});

test("typing on a given offers to change it", async ({ page }) => {
  await open(page);
  await page.keyboard.type(PUZZLE);
  await type(page, 1, 1, "1");
  await press(page, "Change it to 1");
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/given 1$/);
});

test("the pad's Erase takes back the last given, and its Blank moves on", async ({ page }) => {
  await open(page);
  for (const key of ["5", "8", "Erase", "3", "Blank", "7"]) await press(page, key);
  expect(await digits(page)).toMatch(/^53\.7\.+$/);
});

test("space on a fresh page is a blank", async ({ page }) => {
  await open(page);
  await page.keyboard.type(" 5");
  expect(await digits(page)).toMatch(/^\.5\.+$/);
});

test("a placed digit leaves its neighbours' marks, and like digits are highlighted", async ({ page }) => {
  await open(page, PUZZLE);
  await press(page, "Fill in pencil marks");
  await type(page, 1, 3, "4");
  await expect(cell(page, 2, 2)).toHaveAccessibleName(/marks 2, 7$/);
  await expect(page.locator(".cell.like")).toHaveText(["4", "4", "4"]);
});

test("an empty board can be any size, and has numbers for its rows and columns", async ({ page }) => {
  await open(page);
  for (const side of [7, 25]) {
    await choose(page, "Size", `${side}×${side}`);
    await press(page, "Empty board");
    await expect(page.locator(".cell")).toHaveCount(side * side);
    await expect(page.locator(".numbers text")).toHaveCount(2 * side);
  }
});

test("the bare address offers the last game", async ({ page, context }) => {
  await open(page, PUZZLE);
  await type(page, 1, 3, "4");
  const later = await context.newPage();
  await open(later);
  await press(later, "Go on with it");
  await expect(cell(later, 1, 3)).toHaveAccessibleName(/entry 4$/);
});

test("quick typing changes the address seldom, and a reload loses none of it", async ({ page }) => {
  await page.addInitScript(() => {
    const { history, performance } = globalThis;
    const replaceState = history.replaceState.bind(history);
    globalThis.times = [];
    history.replaceState = (...args) => globalThis.times.push(performance.now()) && replaceState(...args);
  });
  await open(page);
  await page.keyboard.type(PUZZLE, { delay: 10 });
  const times = await page.evaluate(() => globalThis.times);
  await page.reload();
  await expect.poll(() => digits(page)).toBe(PUZZLE);
  expect(Math.min(...times.slice(1).map((time, index) => time - times[index]))).toBeGreaterThan(300);
});

test("without a clipboard, the link is shown", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(globalThis.navigator, "clipboard", { value: undefined }));
  await open(page, PUZZLE);
  await press(page, "Copy link");
  await expect(page.getByLabel("The link")).toHaveValue(page.url());
});

test("a worker that fails is reported", async ({ page }) => {
  await page.addInitScript(() => {
    const { Blob, URL, Worker } = globalThis;
    globalThis.Worker = function () {
      return new Worker(URL.createObjectURL(new Blob(["throw new Error()"])));
    };
  });
  await open(page, PUZZLE);
  await expectAnswer(page, "Hint", "The solver stopped working");
});

test("a PDF of a puzzle without one solution gets Solve's warning", async ({ page }) => {
  await open(page, AMBIGUOUS);
  await expectAnswer(page, "Download PDF with answer", "More than one solution");
  await expect(button(page, "PDF with no answer")).toBeVisible();
});

test("a clash in a 25×25 is named", async ({ page }) => {
  await open(page, `11${"0".repeat(623)}`);
  await expectAnswer(page, "Solve", "The givens clash");
  await expect(cell(page, 1, 2)).toHaveAccessibleName(/flagged/);
});

test("cancelling the rating keeps the solution", async ({ page }) => {
  await open(page, "........6..5..18...9...8.7....8.2.....3.1.2..4..5.3....6.....9...83..1..7.......4");
  await expectAnswer(page, "Solve", "the solution is unique");
  await expectAnswer(page, "Working… Cancel", "The rating was cancelled");
  expect(await digits(page)).not.toContain(".");
});

test("Watch shows elimination's sets as it goes, and forgets its counters afterwards", async ({ page }) => {
  await open(page, PUZZLE);
  await choose(page, "Method", "Elimination");
  await page.getByLabel("Speed").fill("0");
  await press(page, "Run");
  await expect(page.locator("#counters")).toHaveText(/^[1-9] placement/);
  await expect(page.locator(".cell .mark").first()).toBeVisible();
  await expect(message(page)).toBeEmpty();
  await page.goto(`/#p=${HARD}`);
  await expect(page.locator("#counters")).toHaveText("0 placements, 0 backtracks");
});
