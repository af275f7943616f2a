// Writing on a game's board, and asking for help.
import { expect, test } from "@playwright/test";
import * as ninefold from "ninefold";
import {
  button,
  cell,
  choose,
  digits,
  download,
  expectAnswer,
  expectHelp,
  KILLER,
  load,
  message,
  open,
  pick,
  press,
  PUZZLE,
  SOLVED,
  status,
  switchOn,
  type,
  visit,
  WITH_CHAIN,
} from "./support.js";

/** No givens, and two marks in every cell but those of the first three rows, which have one. */
const SUKAKU = [...SOLVED]
  .map((digit, index) =>
    [..."123456789"].map((mark) => (mark === digit || (index > 26 && mark === "1") ? mark : ".")).join(""),
  )
  .join("");

test("each mode has a key, and all its work survives a reload", async ({ page }) => {
  await open(page, PUZZLE);
  await cell(page, 1, 3).click();
  for (const key of [
    "Shift+ArrowRight",
    "x",
    "2",
    "c",
    "6",
    "v",
    "5",
    "z",
    "Escape",
    "ArrowDown",
    "ArrowLeft",
    "Shift+Digit7",
  ]) {
    await page.keyboard.press(key);
  }
  await page.reload();
  for (const column of [3, 4]) {
    await expect(cell(page, 1, column)).toHaveAccessibleName(/marks 6, corner marks 2, colour 5$/);
  }
  await expect(cell(page, 2, 3)).toHaveAccessibleName(/marks 7$/);
  await page.keyboard.press("Control+z");
  await expect(cell(page, 2, 3)).toHaveAccessibleName(/empty$/);
  await page.keyboard.press("Control+y");
  await expect(cell(page, 2, 3)).toHaveAccessibleName(/marks 7$/);
});

test("a given cannot be changed, a clash is named, and houses and finished digits show", async ({ page }) => {
  await open(page, SOLVED.replace("5346", "53.."));
  await type(page, 1, 1, "9");
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/given 5$/);
  expect((await page.locator(".houses").getAttribute("d")).match(/M/g)).toHaveLength(21);
  await expect(page.locator("#pad button:not(.finished, .icon)")).toHaveText(["4", "6"]);
  await type(page, 1, 3, "5");
  await expect(status(page)).toContainText("Clash");
  await switchOn(page, "Shade the row", false);
  await expect(page.locator(".houses")).toHaveAttribute("d", "");
});

test("Check says that it passed over marks, blames only a wrong entry, and its marks come back", async ({ page }) => {
  await open(page, PUZZLE);
  await type(page, 1, 3, "Shift+Digit1");
  await expectHelp(page, "Check", "pencil marks were not checked");
  await page.keyboard.press("Delete");
  await pick(page, "Help", "Fill in pencil marks");
  await type(page, 1, 3, "2");
  await expectHelp(page, "Check", "r1c3");
  await expect(page.locator(".fault")).toHaveCount(1);
  await type(page, 1, 3, "4");
  await expect(cell(page, 1, 9)).toHaveAccessibleName(/marks 2, 8$/);
  await type(page, 1, 9, "Shift+Digit2");
  await expectHelp(page, "Check", "pencil marks at r1c9 lack the right digit");
  await expectHelp(page, "Hint", "There is a mistake at r1c9");
  await expectAnswer(page, "Ignore my marks", "Look at");
});

test("the answer takes three deliberate presses, and leaves the entries alone", async ({ page }) => {
  await open(page, PUZZLE);
  await expectHelp(page, "Solve", "Show the whole solution?");
  expect(await digits(page)).toBe(PUZZLE);
  await expectAnswer(page, "Yes, show it", "Rated 1.2, easy");
  expect(await digits(page)).toBe(SOLVED);
  await press(page, "Back to my grid");
  expect(await digits(page)).toBe(PUZZLE);
  await expect(cell(page, 1, 1)).toBeFocused();
});

test("a blue button shows its focus, and the focus comes back from a sheet", async ({ page }) => {
  await open(page, PUZZLE);
  await cell(page, 1, 1).click();
  for (let tabs = 0; tabs < 2; tabs++) await page.keyboard.press("Tab");
  await expect(button(page, "Help")).toBeFocused();
  const look = await button(page, "Help").evaluate((own) => {
    const { outlineColor, backgroundColor, outlineOffset } = globalThis.getComputedStyle(own);
    return [outlineColor !== backgroundColor, parseFloat(outlineOffset) > 0];
  });
  expect(look).toEqual([true, true]);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(button(page, "Help")).toBeFocused();
});

test("a step is shown on its own position, and applying it changes only marks", async ({ page }) => {
  await open(page, WITH_CHAIN);
  await expectHelp(page, "Explain to the end", "Step 1 of");
  while (!(await message(page).textContent()).includes("Suppose")) await press(page, "Skip singles");
  expect(await page.locator("#links .weak").count()).toBeGreaterThan(0);
  expect(await digits(page)).not.toBe(WITH_CHAIN);
  await expect(cell(page, 5, 3)).toHaveAccessibleName(/6 removed/);
  await expectAnswer(page, "In Eureka notation", "=>");
  await press(page, "Apply to my marks");
  expect(await digits(page)).toBe(WITH_CHAIN);
  await expect(cell(page, 5, 3)).toHaveAccessibleName(/marks [^6]+$/);
});

test("all the steps of a position can be chosen", async ({ page }) => {
  await open(page, PUZZLE);
  await pick(page, "Help", "All steps from here");
  const option = page.getByRole("option", { name: "Naked Single: r5c5=5" });
  await choose(page, "Steps of this position", await option.getAttribute("value"));
  await expect(cell(page, 5, 5)).toHaveAccessibleName(/5 placed/);
});

test("long work can be cancelled, and the page goes on", async ({ page }) => {
  await open(page, "........6..5..18...9...8.7....8.2.....3.1.2..4..5.3....6.....9...83..1..7.......4");
  await pick(page, "Help", "Explain to the end");
  await expectAnswer(page, "Working… Cancel", "Cancelled");
  await expectHelp(page, "Check", "All good");
});

test("a worker that fails is reported", async ({ page }) => {
  await open(page, PUZZLE);
  await page.evaluate(() => {
    globalThis.Worker.prototype.postMessage = function () {
      this.onerror();
    };
  });
  await expectHelp(page, "Hint", "stopped working");
});

test("a download in mid-game is the clean puzzle, and a print has the board alone", async ({ page }) => {
  await open(page, PUZZLE);
  const clean = await download(page, "PDF of the puzzle");
  await type(page, 1, 3, "1");
  await type(page, 1, 4, "Shift+Digit2");
  expect(await download(page, "PDF of the puzzle")).toBe(clean);
  expect((await download(page, "PDF with its answer")).length).toBeGreaterThan(clean.length);
  expect((await download(page, "SVG of the puzzle")).match(/>\d<\/text>/g)).toHaveLength(30);
  await page.emulateMedia({ media: "print" });
  expect((await page.locator("#board").boundingBox()).width).toBeGreaterThan(500);
  await expect(page.locator("#pad")).toBeHidden();
});

test("a killer is stated and hinted, has a dark form, and its link is shown to copy", async ({ page }) => {
  await load(page, KILLER);
  await expect(page.locator("#rules")).toContainText("cage");
  const inkOfSums = () =>
    page
      .locator(".frame text.part")
      .first()
      .evaluate((own) => globalThis.getComputedStyle(own).fill);
  const brightness = async () => Number((await inkOfSums()).match(/\d+/)[0]);
  expect(await brightness()).toBeLessThan(90);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await brightness()).toBeGreaterThan(170);
  await expectHelp(page, "Hint", "Look at");
  await pick(page, "Menu", "Copy link");
  expect(ninefold.solve(await page.getByLabel("Text to copy").inputValue())).toBe(ninefold.solve(KILLER));
});

test("a hint on an oblong board with digits from 0 writes its digit in", async ({ page }) => {
  await load(page, JSON.stringify({ rows: 4, columns: 6, digits: "0..5", puzzle: ".12345345012120453453120" }));
  await expectHelp(page, "Hint", "Look at");
  for (const next of ["Which technique?", "Why does it work?", "Show the digit"]) await press(page, next);
  await expect(message(page)).toContainText("r1c1 is 0");
  await press(page, "Write it in");
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/entry 0$/);
});

test("a sukaku stays one through the player's marks and a reload", async ({ page }) => {
  await load(page, SUKAKU);
  await type(page, 4, 1, "Shift+Digit8");
  await page.reload();
  await expect(cell(page, 4, 1)).toHaveAccessibleName(/marks 1$/);
  await expectHelp(page, "Check", "pencil marks at r4c1");
});

test("a 16×16 keeps its symbols, and a samurai is played across its gaps", async ({ page }) => {
  const [large] = ninefold.generate(1, { seed: 1, box: "4x4", clues: [180, 200] });
  const inHex = large.replace(/[^.]/g, (symbol) => (parseInt(symbol, 17) - 1).toString(16).toUpperCase());
  await load(page, inHex);
  await page.reload();
  await expect.poll(() => digits(page)).toBe(inHex);
  await page.locator(".cell").nth(large.indexOf(".")).click();
  await page.keyboard.press("Shift+B");
  await expect(page.locator(".cell").nth(large.indexOf("."))).toHaveAccessibleName(/marks B$/);

  await visit(page, "#home");
  await choose(page, "Size", "Samurai");
  await press(page, "New puzzle");
  await expect(page.getByRole("gridcell")).toHaveCount(369);
  await page.reload();
  await type(page, 1, 9, "ArrowRight");
  await expect(cell(page, 1, 13)).toBeFocused();
  await expectHelp(page, "Hint", "Look at");
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT" });

  test("the controls are German, until another language is chosen", async ({ page }) => {
    await open(page, PUZZLE);
    await expect(button(page, "Hilfe")).toBeVisible();
    await press(page, "Menü");
    await choose(page, "Sprache", "Español");
    await press(page, "Cerrar");
    await expect(button(page, "Ayuda")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
  });
});
