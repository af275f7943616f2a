// Whose pencil marks they are, and what follows from that.
import { expect, test } from "@playwright/test";
import { AMBIGUOUS, button, cell, expectAnswer, open, PUZZLE, SOLVED } from "./support.js";

const DECIDING_MARKS = `1,,13,,13,,13${",".repeat(9)}`;
/** No givens, and two marks in every cell but those of the first three rows, which have one. */
const SUKAKU = [...SOLVED]
  .map((digit, index) =>
    [..."123456789"].map((mark) => (mark === digit || (index > 26 && mark === "1") ? mark : ".")).join(""),
  )
  .join("");

async function pencil(page, row, column, digit) {
  await cell(page, row, column).click();
  await page.keyboard.press(`Shift+Digit${digit}`);
}

async function fillInMarks(page) {
  await button(page, "Fill in pencil marks").click();
  await expect(page.locator(".cell .mark").first()).toBeVisible();
}

for (const digit of [1, 2]) {
  test(`a pencilled ${digit} leaves an ambiguous puzzle ambiguous`, async ({ page }) => {
    await open(page, AMBIGUOUS);
    await pencil(page, 1, 1, digit);
    await expectAnswer(page, "Solve", "More than one solution");
  });
}

test("notes in every cell are still notes after a reload", async ({ page }) => {
  await open(page, AMBIGUOUS);
  await fillInMarks(page);
  await pencil(page, 1, 1, 3);
  await page.reload();
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/marks 1$/);
  await expectAnswer(page, "Solve", "More than one solution");
});

test("a few notes go in the address before the givens", async ({ page }) => {
  await open(page, AMBIGUOUS);
  await pencil(page, 1, 1, 1);
  await expect(page).toHaveURL(`/#box=2x2&m=1${",".repeat(15)}&notes=1&p=0204040221434321`);
});

test("Check names a cell whose marks lack the right digit", async ({ page }) => {
  await open(page, PUZZLE);
  await fillInMarks(page);
  await pencil(page, 1, 3, 4);
  await expectAnswer(page, "Check", "pencil marks at r1c3 lack the right digit");
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/flagged/);
});

test("a few notes are reminders, which Hint and Check pass over", async ({ page }) => {
  await open(page, PUZZLE);
  await pencil(page, 1, 3, 1);
  await expectAnswer(page, "Hint", "Look at box 2.");
  await expectAnswer(page, "Check", "All good");
});

test("a hint without the marks goes past their mistake at every degree", async ({ page }) => {
  await open(page, PUZZLE);
  await fillInMarks(page);
  await pencil(page, 1, 3, 4);
  await expectAnswer(page, "Hint", "There is a mistake at r1c3");
  await expectAnswer(page, "Hint without my pencil marks", "Look at box 2.");
  await expectAnswer(page, "Which technique?", "Hidden Single");
});

test("a board without marks is offered no hint without them", async ({ page }) => {
  await open(page, PUZZLE);
  await expectAnswer(page, "Hint", "Look at");
  await expect(button(page, "Hint without my pencil marks")).toBeHidden();
});

test("a sukaku's address from version 0.1 opens as a sukaku", async ({ page }) => {
  await open(page, `${AMBIGUOUS}&box=2x2&m=${DECIDING_MARKS}`);
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/marks 1, 3$/);
  await expectAnswer(page, "Solve", "the solution is unique");
});

test("a sukaku stays one through the player's marks and a reload", async ({ page }) => {
  await open(page, PUZZLE);
  await page.getByLabel("A puzzle as text").fill(SUKAKU);
  await expectAnswer(page, "Load text", "Loaded");
  await pencil(page, 4, 1, 8);
  await page.reload();
  await expect(cell(page, 4, 1)).not.toContainText("8");
  await expectAnswer(page, "Solve", "the solution is unique");
  await expectAnswer(page, "Check", "pencil marks at r4c1");
});

test("the history that version 0.1 stored for a sukaku still works", async ({ page }) => {
  const fragment = `#p=${AMBIGUOUS}&box=2x2&e=1${".".repeat(15)}&m=${DECIDING_MARKS}`;
  const givens = Array.from(AMBIGUOUS, (symbol) => Number(symbol) || 0);
  const marks = DECIDING_MARKS.split(",").map((digits) => Array.from(digits, Number));
  const before = { boxRows: 2, boxColumns: 2, symbols: "1234", givens, entries: givens.map(() => 0), marks };
  const history = JSON.stringify({ fragment, past: [before], future: [] });
  await page.addInitScript((history) => globalThis.sessionStorage.setItem("ninefold-history-1", history), history);
  await open(page, fragment.slice("#p=".length));
  await button(page, "Undo").click();
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/marks 1$/);
  await expectAnswer(page, "Solve", "the solution is unique");
});
