// A setter's work.
import { expect, test } from "@playwright/test";
import * as ninefold from "ninefold";
import {
  AMBIGUOUS,
  button,
  cell,
  choose,
  download,
  drag,
  KILLER,
  load,
  message,
  paste,
  pick,
  press,
  status,
  type,
  visit,
} from "./support.js";

const rules = (page) => page.locator(".listed .quiet");

async function startSmall(page) {
  await visit(page, "#set");
  await pick(page, "Menu", "New board");
  await choose(page, "Size", "4×4");
  await press(page, "Start");
  await expect(status(page)).toHaveText("288 solutions");
}

test("Escape forgets a sum, and a cage is changed in place or pointed out as impossible", async ({ page }) => {
  await startSmall(page);
  await choose(page, "Tool", "Cage");
  await type(page, 1, 1, "7");
  for (const key of ["Escape", " ", "ArrowRight", " ", "5", "Enter"]) await page.keyboard.press(key);
  await expect(rules(page)).toHaveText(["The cage of 5 at r1c1 and r1c2"]);
  await choose(page, "Tool", "Change a rule");
  await cell(page, 1, 2).click();
  await page.getByLabel("Sum").fill("8");
  await press(page, "Save");
  await expect(rules(page)).toHaveText(["The cage of 8 at r1c1 and r1c2"]);
  await expect(page.locator(".words")).toContainText("No digits can meet this: the cage of 8");
  await page.reload();
  await press(page, "Undo");
  await expect(status(page)).toHaveText("96 solutions");
});

test("a line starts where its drag does, and can be made longer later", async ({ page }) => {
  await startSmall(page);
  await choose(page, "Tool", "Thermometer");
  await cell(page, 4, 4).click();
  await drag(page, [1, 1], [1, 2]);
  await expect(rules(page)).toHaveText(["The thermometer at r1c1 and r1c2"]);
  await rules(page).click();
  await drag(page, [1, 2], [2, 3]);
  await press(page, "Save");
  await expect(rules(page)).toHaveText(["The thermometer at r1c1, r1c2 and r2c3"]);
  await rules(page).click();
  await press(page, "Undo");
  await expect(button(page, "Save")).toBeHidden();
});

test("a formula's mistake is named, and two taps make a dot", async ({ page }) => {
  await startSmall(page);
  await choose(page, "Tool", "Formula");
  await page.getByLabel("Formula").fill("r1c1 + == 3");
  await press(page, "Add");
  await expect(message(page)).toContainText("That did not work");
  await page.getByLabel("Formula").fill("r1c1 + r1c2 == 3");
  await press(page, "Add");
  await expect(status(page)).toHaveText("48 solutions");
  await choose(page, "Tool", "White dot");
  for (const column of [2, 3]) await cell(page, 1, column).click();
  await expect(status(page)).toHaveText("12 solutions");
});

test("a variable is named and used in a formula, and the houses can be taken away", async ({ page }) => {
  await startSmall(page);
  await choose(page, "Tool", "Variables");
  await page.getByLabel("Cells", { exact: true }).fill("r6c1");
  await press(page, "Add");
  await choose(page, "Tool", "Formula");
  await page.getByLabel("Formula").fill("r6c1 == r1c1 + r1c2");
  await press(page, "Add");
  await expect(status(page)).toHaveText("96 solutions");
  await rules(page).first().click();
  await expect(page.getByLabel("Cells", { exact: true })).toHaveValue("r6c1");
  await press(page, "Delete this rule");
  await expect(message(page)).toContainText("r6c1 is outside");
  await page.reload();
  await expect(status(page)).toHaveText("96 solutions");
  await choose(page, "Tool", "No houses");
  await press(page, "Add");
  await expect(status(page)).toHaveText("1,000 solutions or more");
});

test("a suggestion makes a draft unique, and redundant clues are shown", async ({ page }) => {
  await visit(page, "#set");
  await paste(page, AMBIGUOUS);
  await press(page, "r1c1=1 → 1");
  await expect(status(page)).toHaveText("One solution");
  await expect(cell(page, 4, 4)).toHaveAccessibleName(/not needed/);
  await expect(cell(page, 1, 1)).not.toHaveAccessibleName(/not needed/);
});

test("a copied killer keeps its answer back until asked, and is exported", async ({ page }) => {
  await load(page, KILLER);
  await pick(page, "Menu", "Copy it to Set");
  await expect(status(page)).toHaveText("One solution");
  await expect(page.locator(".cell :is(.mark, .digit)")).toHaveCount(0);
  await press(page, "Back to my grid");
  await page.getByRole("switch", { name: "Show true candidates" }).check();
  await expect(page.locator(".cell :is(.mark, .digit)")).toHaveCount(81);
  const solution = ninefold.solve(KILLER);
  for (const site of ["SudokuPad", "f-puzzles"]) {
    await pick(page, "Menu", site);
    await expect(page.getByLabel("Text to copy")).toHaveValue(new RegExp(site, "i"));
    expect(ninefold.solve(await page.getByLabel("Text to copy").inputValue())).toBe(solution);
  }
  expect(ninefold.solve(await download(page, "JSON"))).toBe(solution);
});

test("a board may be oblong with other digits, and is played from its link", async ({ page }) => {
  await visit(page, "#set");
  await pick(page, "Menu", "New board");
  await choose(page, "Size", "Another size or other digits");
  await page.getByLabel("Rows and columns").fill("4x6");
  await page.getByLabel("Digits", { exact: true }).last().fill("0..5");
  await press(page, "Start");
  await type(page, 4, 6, "0");
  await pick(page, "Menu", "Try it as a player");
  await expect(button(page, "Help")).toBeVisible();
  await page.evaluate(() => globalThis.localStorage.clear());
  await page.reload();
  await expect(cell(page, 4, 6)).toHaveAccessibleName(/given 0$/);
});
