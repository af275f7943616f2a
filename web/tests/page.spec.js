import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { cell, digits, HARD, message, open, paste, press, PUZZLE, SOLVED, WITH_CHAIN } from "./support.js";

test("a puzzle is typed and solved by keyboard alone, with no request after loading", async ({ page }) => {
  await open(page);
  const requests = [];
  page.on("request", (request) => request.url().startsWith("http") && requests.push(request.url()));
  await page.keyboard.press("Tab");
  await page.keyboard.type(PUZZLE);
  expect(await digits(page)).toBe(PUZZLE);
  for (let tabs = 0; tabs < 17; tabs++) await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "Solve" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(message(page)).toContainText("Rated 1.2, easy");
  expect([await digits(page), requests]).toEqual([SOLVED, []]);
});

test("clashes show at once, and entries, marks and history survive a reload", async ({ page }) => {
  await open(page, PUZZLE);
  await cell(page, 1, 3).click();
  await press(page, "5");
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/given 5, clash/);
  await press(page, "2");
  await cell(page, 1, 4).click();
  await page.keyboard.press("Shift+Digit6");
  await page.keyboard.press("Shift+Digit7");
  await page.reload();
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/entry 2$/);
  await expect(cell(page, 1, 4)).toHaveAccessibleName(/marks 6, 7$/);
  await press(page, "Check");
  await expect(message(page)).toContainText("r1c3 leads to no solution");
  await press(page, "Hint");
  await expect(message(page)).toContainText("The entry at r1c3 is a mistake.");
  await press(page, "Undo");
  await expect(cell(page, 1, 4)).toHaveAccessibleName(/marks 6$/);
  await page.keyboard.press("Control+y");
  await expect(cell(page, 1, 4)).toHaveAccessibleName(/marks 6, 7$/);
});

test("a hint reveals by degrees", async ({ page }) => {
  await open(page, PUZZLE);
  const degrees = [
    ["Hint", "Look at box 2."],
    ["Which technique?", "Hidden Single"],
    ["Why does it work?", "r1c6 is Z."],
    ["Show the digit", "r1c6 is 8."],
  ];
  for (const [button, text] of degrees) {
    await expect(cell(page, 1, 6)).not.toContainText("8");
    await press(page, button);
    await expect(message(page)).toContainText(text);
  }
  await press(page, "Write it in");
  await expect(cell(page, 1, 6)).toHaveAccessibleName(/entry 8/);
});

test("the explanation steps both ways and draws a chain", async ({ page }) => {
  await open(page, WITH_CHAIN);
  await press(page, "Explain");
  await press(page, "Next");
  await expect(page.locator("#step-count")).toContainText("Step 2 of");
  await press(page, "Back");
  await expect(page.locator("#step-count")).toContainText("Step 1 of");
  while (!(await message(page).textContent()).includes("Suppose")) await press(page, "Skip singles");
  expect(await page.locator("#links .weak").count()).toBeGreaterThan(0);
  expect(await page.locator(".cell .pattern").count()).toBeGreaterThan(2);
  expect(await page.locator(".cell :is(.removed, .placed)").count()).toBeGreaterThan(0);
});

test("pasted text and files load, and bad input stays text", async ({ page }) => {
  await open(page);
  await paste(page, JSON.stringify(PUZZLE.match(/.{9}/g).map((row) => [...row])));
  await expect.poll(() => digits(page)).toBe(PUZZLE);
  await paste(page, `${HARD}\n<img src=x id=injected>`);
  await expect(message(page)).toContainText("'<img src=x id=injected>' is not a puzzle");
  await paste(page, PUZZLE.slice(1));
  await expect(message(page)).toContainText("80 cells, not 81");
  expect(await digits(page)).toBe(HARD);

  const buffer = gzipSync(`id,puzzle,box\n1,${PUZZLE},3x3\n2,...31...2......4,2x2\n`);
  await page.locator("#file").setInputFiles({ name: "set.csv.gz", mimeType: "application/gzip", buffer });
  await page.getByLabel("Puzzle of the file").selectOption("Puzzle 2");
  await press(page, "Solve");
  await expect.poll(() => digits(page)).toBe("4213134224313124");
  await expect(page.locator("#pad button")).toHaveCount(5);

  await page.goto("/#p=<b id=injected>");
  await expect(message(page)).toContainText("The address does not hold a puzzle");
  await expect(page.locator("#injected")).toHaveCount(0);
});

test("a shared address opens whole", async ({ page }) => {
  await open(page, `1.....2.${".".repeat(28)}&box=3x2&e=.3${".".repeat(34)}&m=,,456${",".repeat(33)}`);
  await expect(page.locator("#board")).toHaveAttribute("data-box", "3x2");
  await expect(cell(page, 1, 2)).toHaveAccessibleName(/entry 3$/);
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/marks 4, 5, 6$/);
  const address = page.url();
  await press(page, "Empty board");
  await expect(page.locator("#board")).toHaveAttribute("data-box", "3x3");
  await paste(page, address);
  await expect.poll(() => page.url()).toBe(address);
});

test("the textbook methods run with their counters", async ({ page }) => {
  await open(page, PUZZLE);
  await page.getByLabel("Speed").fill("50");
  await press(page, "Run");
  await expect(message(page)).toContainText("4,208 placements, 4,157 backtracks");
  await paste(page, HARD);
  await expect(message(page)).toContainText("Loaded");
  await page.getByLabel("Method", { exact: true }).selectOption("Elimination");
  await press(page, "Run");
  await expect(cell(page, 1, 2)).toHaveAccessibleName(/marks 1, 2, 4, 6$/);
});

test("long work can be cancelled, and the page goes on", async ({ page }) => {
  await open(page, "........6..5..18...9...8.7....8.2.....3.1.2..4..5.3....6.....9...83..1..7.......4");
  await press(page, "Explain");
  await press(page, "Working… Cancel");
  await expect(message(page)).toContainText("Cancelled");
  await page.getByLabel("Level").selectOption("Hard");
  const before = await digits(page);
  await press(page, "New puzzle");
  await expect.poll(() => digits(page)).not.toBe(before);
  await press(page, "Solve");
  await expect(message(page)).toContainText(", hard.");
});

test("it fits a phone, and downloads pictures", async ({ page }) => {
  await page.setViewportSize({ width: 340, height: 700 });
  await open(page, PUZZLE);
  expect(await page.locator("html").evaluate((html) => html.scrollWidth)).toBeLessThanOrEqual(340);
  for (const [format, start] of [
    ["SVG", "<svg "],
    ["PDF with answer", "%PDF-"],
  ]) {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, `Download ${format}`)]);
    expect(readFileSync(await download.path(), "latin1").slice(0, 5)).toBe(start);
  }
});

test("on a phone the board stays in sight with a hint", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, PUZZLE);
  await press(page, "Hint");
  await expect(message(page)).toContainText("Look at");
  for (const part of ["#board", ".message", "#follow-up"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
});

test("a print has the board and nothing else, and a download has no computed marks", async ({ page }) => {
  await open(page, `${PUZZLE}&m=,,14${",".repeat(78)}`);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download SVG")]);
  expect(readFileSync(await download.path(), "utf8").match(/>\d<\/text>/g)).toHaveLength(30);
  await page.emulateMedia({ media: "print" });
  expect((await page.locator("#board").boundingBox()).width).toBeGreaterThan(500);
  await expect(page.locator("#pad")).toBeHidden();
});

test("givens stay givens through a reload, and answers after them are entries", async ({ page }) => {
  await open(page);
  await page.keyboard.type(PUZZLE.slice(0, 30));
  await page.reload();
  await cell(page, 4, 4).click();
  await page.keyboard.type(PUZZLE.slice(30));
  await expect(cell(page, 9, 9)).toHaveAccessibleName(/given 9$/);
  await cell(page, 1, 3).click();
  await page.keyboard.press("4");
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/entry 4$/);
  await page.getByLabel("Pencil").click();
  await expect(cell(page, 1, 3)).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("2");
  await press(page, "Hint");
  await press(page, "Hint without my pencil marks");
  await expect(message(page)).toContainText("Look at");
});

test("a slip in the givens is named without showing a solution", async ({ page }) => {
  await open(page);
  await press(page, "Check");
  await expect(message(page)).toContainText("There is no puzzle yet");
  for (const [puzzle, fault] of [
    [PUZZLE.replace(".", "1"), "typing slip"],
    [".".repeat(27) + PUZZLE.slice(27), "more than one further given"],
  ]) {
    await paste(page, puzzle);
    await expect(message(page)).toContainText("Loaded");
    await press(page, "Hint");
    await expect(message(page)).toContainText(fault);
    expect(await digits(page)).toBe(puzzle);
  }
});

test("a reload keeps entries that its address did not have yet", async ({ page }) => {
  await open(page, PUZZLE);
  const before = page.url();
  await cell(page, 1, 3).click();
  await page.keyboard.press("4");
  await expect(page).toHaveURL(/&e=/);
  await page.evaluate((address) => globalThis.history.replaceState(null, "", address), before);
  await page.reload();
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/entry 4$/);
});
