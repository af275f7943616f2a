// Puzzles coming in: typed, pasted, linked, in files and in pictures.
import { Buffer } from "node:buffer";
import { expect, test } from "@playwright/test";
import * as ninefold from "ninefold";
import {
  AMBIGUOUS,
  button,
  cell,
  choose,
  digits,
  example,
  expectAnswer,
  expectHelp,
  HARD,
  heading,
  message,
  open,
  paste,
  pick,
  press,
  PUZZLE,
  SOLVED,
  transfer,
  type,
  visit,
} from "./support.js";

const expectDigits = (page, line) => expect.poll(() => digits(page)).toBe(line);

test("Undo takes the cursor back, and what is typed survives a reload", async ({ page }) => {
  await visit(page, "#bring");
  await page.keyboard.type(`${PUZZLE.slice(0, 4)}9`);
  await page.keyboard.press("Control+z");
  await page.keyboard.type(`${PUZZLE.slice(4, 9)}1`);
  await page.keyboard.press("Backspace");
  await page.keyboard.type(PUZZLE.slice(9, 30).replaceAll(".", " "));
  await page.reload();
  await cell(page, 4, 4).click();
  await page.keyboard.type(PUZZLE.slice(30));
  expect(await digits(page)).toBe(PUZZLE);
  await press(page, "Solve");
  await expectAnswer(page, "Yes, show it", "Rated 1.2, easy");
  expect(await digits(page)).toBe(SOLVED);
});

test("a slip in the givens is named before the game starts", async ({ page }) => {
  await visit(page, "#bring");
  await paste(page, PUZZLE.replace(".", "1"));
  await expectDigits(page, PUZZLE.replace(".", "1"));
  await expectAnswer(page, "Play", "typing slip");
  await press(page, "Play it anyway");
  await pick(page, "Menu", "Correct the givens");
  await expect(heading(page)).toHaveText("Bring a puzzle");
});

test("the paste box starts empty each time, and bad input stays text", async ({ page }) => {
  await visit(page, "#bring");
  for (const [text, answer] of [
    [`${HARD}\n<img src=x id=injected>`, "'<img src=x id=injected>' is not a puzzle"],
    [PUZZLE.slice(1), "80 cells, not 81"],
  ]) {
    await press(page, "Paste");
    await expect(page.getByLabel("A puzzle as text")).toHaveValue("");
    await page.getByLabel("A puzzle as text").fill(text);
    await expectAnswer(page, "Load", answer);
  }
  expect(await digits(page)).toBe(HARD);
  await page.goto("/#p=<b id=injected>");
  await expect(message(page)).toContainText("The address does not hold a puzzle");
  await expect(page.locator("#injected")).toHaveCount(0);
});

test("a link opens from among other marks, and one that is cut says so", async ({ page }) => {
  const link = `https://example.org/#box=3x3&e=004${"0".repeat(78)}&p=${PUZZLE.replaceAll(".", "0")}`;
  await visit(page, "#bring");
  for (const text of [`*${link}*`, `Can you finish ${link}?`, `https://example.org/#p=${PUZZLE}&e=..4`]) {
    await pick(page, "Menu", "Empty the board");
    await paste(page, text);
    await expect(cell(page, 1, 3)).toHaveAccessibleName(/entry 4$/);
  }
  await expect(message(page)).toContainText("cut short");
  await paste(page, link.slice(0, link.indexOf("&p=")));
  await expect(message(page)).toContainText("has lost its end");
  await visit(page, `${link.slice(link.indexOf("#"))}?`);
  await expect(button(page, "Help")).toBeVisible();
});

test("a shared address opens whole", async ({ page }) => {
  await open(page, `1.....2.${".".repeat(28)}&box=3x2&e=.3${".".repeat(34)}&m=,,456${",".repeat(33)}`);
  await expect(page.locator("#board")).toHaveAttribute("data-box", "3x2");
  await expect(cell(page, 1, 2)).toHaveAccessibleName(/entry 3$/);
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/marks 4, 5, 6$/);
});

test("prose is shown with help off, unknown drawings are refused, and idle prose gets no warning", async ({ page }) => {
  const published = (puzzle, unapplied) => JSON.stringify({ puzzle, rules: [{ rule: "unapplied", ...unapplied }] });
  await visit(page, "#bring");
  await paste(page, published(AMBIGUOUS, { drawings: true }));
  await expect(message(page)).toContainText("drawings that cannot be shown");
  await paste(page, published(PUZZLE, { prose: "Normal rules apply." }));
  await expectDigits(page, PUZZLE);
  await expect(message(page)).toBeEmpty();
  await paste(page, published(AMBIGUOUS, { prose: "The corner is odd." }));
  await expect(message(page)).toContainText("help is off");
  await press(page, "Play");
  await expect(page.locator("#rules")).toContainText("The corner is odd.");
  await expectHelp(page, "Hint", "Help is off");
});

test("a full grid under a rule in prose is not listed as solved", async ({ page }) => {
  await visit(page, "#bring");
  await paste(
    page,
    JSON.stringify({
      puzzle: AMBIGUOUS,
      entries: "1234341221434321",
      rules: [{ rule: "unapplied", prose: "The corner is odd." }],
    }),
  );
  await press(page, "Play");
  await expect(page.locator("#status")).toContainText("The grid is full");
  await visit(page);
  await expect(page.getByText(/^The grid is full/)).toBeVisible();
});

test("a file's puzzles keep its numbers, and each is a game that leads to the next", async ({ page }) => {
  const nearlyDone = SOLVED.replace("4", ".");
  await visit(page, "#bring");
  const buffer = Buffer.from(`${HARD}\n${PUZZLE.slice(1)}\n${nearlyDone}\n${PUZZLE}\n`);
  await page.locator("#file").setInputFiles({ name: "set.txt", mimeType: "text/plain", buffer });
  await expect(page.getByLabel("Puzzle of the file").locator("option")).toHaveText([
    "Puzzle 1",
    "Puzzle 3",
    "Puzzle 4",
  ]);
  await choose(page, "Puzzle of the file", "Puzzle 3");
  await press(page, "Play");
  await expect(button(page, "Help")).toBeVisible();
  await type(page, 1, 3, "4");
  await page.reload();
  await press(page, "Next puzzle");
  await expectDigits(page, PUZZLE);
});

test("a spreadsheet's cells are read and not their picture, and a damaged picture gets a message", async ({ page }) => {
  await visit(page);
  const rows = HARD.match(/.{9}/g).map((row) => [...row].join("\t").replaceAll(".", ""));
  await transfer(page, { text: rows.join("\r\n"), picture: "photo.jpg" });
  await expectDigits(page, HARD);
  await page.locator("#file").setInputFiles({ name: "a.png", mimeType: "image/png", buffer: Buffer.from("oops") });
  await expect(message(page)).toContainText("The picture is damaged");
});

test("typing over a picture's digit keeps its kind, which only a button changes", async ({ page }) => {
  await visit(page);
  await page.locator("#camera").setInputFiles(example("photo.jpg"));
  for (const kind of ["given", "entry"]) {
    await page.locator(`[data-kind="${kind}"]`).first().click();
    await page.keyboard.press("9");
    await expect(page.locator(`[data-kind="${kind}"]`).first()).toHaveAccessibleName(new RegExp(`${kind} 9`));
  }
  await expect(page.locator('[data-kind="entry"]')).toHaveCount(12);
  await page.locator('[data-kind="entry"]').first().click();
  await press(page, "Make it a given");
  await expect(page.locator('[data-kind="entry"]')).toHaveCount(11);
});

test("a picture gives a killer's cages, whose sums can be corrected, and a player's marks", async ({ page }) => {
  await visit(page);
  await transfer(page, { picture: "killer.jpg", isDrop: true });
  await cell(page, 1, 1).click();
  await expect(page.getByLabel("Sum")).toHaveValue("4");
  await page.getByLabel("Sum").fill("5");
  await page.getByLabel("Sum").blur();
  await expect(page.locator(".frame text.part").first()).toHaveText("5");

  const notes = Array.from({ length: 81 }, (_, index) => (index === 2 ? [1, 2, 4] : []));
  const buffer = Buffer.from(await ninefold.book([{ puzzle: PUZZLE, notes }], { format: "png", dpi: 90 }));
  await page.locator("#file").setInputFiles({ name: "screen.png", mimeType: "image/png", buffer });
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/marks 1, 2, 4/);
});
