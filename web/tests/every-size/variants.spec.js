// Playing and setting variants.
import { expect, test } from "@playwright/test";
import * as ninefold from "ninefold";
import {
  cell,
  choose,
  digits,
  expectAccessible,
  expectAnswer,
  KILLER,
  load,
  open,
  press,
  status,
  switchTo,
  type,
} from "../support.js";

async function startSetting(page, tool) {
  await open(page);
  await choose(page, "Size", "4×4");
  await press(page, "Empty board");
  await switchTo(page, "Draw");
  await expect(status(page)).toHaveText("288 solutions");
  await choose(page, "Tool", tool);
}

/** By touch on a phone, and otherwise by mouse. */
async function drag(page, hasTouch, ...places) {
  const boxes = await Promise.all(places.map(([row, column]) => cell(page, row, column).boundingBox()));
  const points = boxes.map(({ x, y, width }) => ({ x: x + width / 2, y: y + width / 2 }));
  if (hasTouch) {
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const [index, point] of points.entries()) await touch(index ? "touchMove" : "touchStart", point);
    return touch("touchEnd");
  }
  for (const [index, { x, y }] of points.entries()) {
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

test("a killer's link is drawn, stated, checked, hinted and solved, and outlasts a reload", async ({ page }) => {
  await load(page, ninefold.convert(KILLER, "sudokupad"));
  await page.reload();
  await expect(page.locator("#rules")).toContainText("Digits in a cage do not repeat");
  await expect(page.locator(".frame [stroke-dasharray]").first()).toBeAttached();
  await expectAnswer(page, "Hint", "Look at");
  await type(page, 1, 1, "9");
  await expect(status(page)).toContainText("cage of 4");
  await expectAnswer(page, "Check", "Not quite");
  await expectAnswer(page, "Solve", "Its level is");
  expect(await digits(page)).toBe(ninefold.solve(KILLER));
});

for (const [kind, words] of [
  ["Thermo", "thermometer"],
  ["Diagonal", "diagonal"],
]) {
  test(`a new ${kind} puzzle states its rule and is explained`, async ({ page }) => {
    await open(page);
    await choose(page, "Level", "Easy");
    await choose(page, "Kind", kind);
    await expectAnswer(page, "New puzzle", words);
    await press(page, "Explain");
    await expect(page.locator("#step-count")).toContainText("Step 1 of");
  });
}

test("a dragged line is added at once, with its count and true candidates", async ({ page, hasTouch }) => {
  await startSetting(page, "Thermometer");
  await drag(page, hasTouch, [1, 1], [1, 4]);
  await expect(status(page)).toHaveText("12 solutions");
  await expect(cell(page, 2, 1)).toHaveAccessibleName(/marks 3, 4$/);
  await expectAccessible(page);
  await press(page, "Undo");
  await expect(status(page)).toHaveText("288 solutions");
});

test("a cage is drawn by keyboard", async ({ page }) => {
  await startSetting(page, "Cage");
  await cell(page, 1, 1).focus();
  for (const key of ["Space", "Shift+ArrowRight", "3", "Enter"]) await page.keyboard.press(key);
  await expect(status(page)).toHaveText("48 solutions");
});

test("two taps make a dot, and the eraser takes it away", async ({ page }) => {
  await startSetting(page, "Black dot");
  await cell(page, 1, 1).click();
  await cell(page, 1, 2).click();
  await expect(status(page)).toHaveText("96 solutions");
  await choose(page, "Tool", "Eraser");
  await cell(page, 1, 2).click();
  await expect(status(page)).toHaveText("288 solutions");
});

test("a region takes the place of the boxes, and a rule of the whole grid is switched on", async ({
  page,
  hasTouch,
}) => {
  await startSetting(page, "Region");
  await drag(page, hasTouch, [1, 1], [1, 4]);
  await press(page, "Add");
  await expect(status(page)).toHaveText("576 solutions");
  await press(page, "Diagonal");
  await expect(status(page)).toHaveText("48 solutions");
});
