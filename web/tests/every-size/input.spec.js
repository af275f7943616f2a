// Puzzles coming in: pasted, linked, in files and in pictures.
import { Buffer } from "node:buffer";
import { expect, test } from "@playwright/test";
import * as ninefold from "ninefold";
import {
  cell,
  choose,
  digits,
  example,
  expectAccessible,
  expectAnswer,
  HARD,
  load,
  message,
  open,
  paste,
  press,
  PUZZLE,
  transfer,
  type,
} from "../support.js";

const [LARGE] = ninefold.generate(1, { seed: 1, box: "4x4", clues: [180, 200] });
const inAlphabet = (symbols) => LARGE.replace(/[^.]/g, (symbol) => symbols[parseInt(symbol, 17) - 1]);
const OLD_LINK = `https://example.org/#p=${PUZZLE}&e=..4${".".repeat(78)}`;

test("a board of plain candidates keeps its marks", async ({ page }) => {
  await load(page, ninefold.convert(PUZZLE, "marks"));
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/marks 1, 2, 4$/);
});

for (const symbols of ["0123456789ABCDEF", "ABCDEFGHIJKLMNOP"]) {
  test(`a 16×16 in ${symbols} keeps its symbols, after a reload too`, async ({ page }) => {
    await load(page, inAlphabet(symbols));
    await page.reload();
    await expect.poll(() => digits(page)).toBe(inAlphabet(symbols));
    await expect(page.locator("#pad button").first()).toHaveText(symbols[0]);
  });
}

test("Shift and a letter make a mark", async ({ page }) => {
  await load(page, LARGE);
  const empty = page.locator(".cell").nth(LARGE.indexOf("."));
  await empty.click();
  await page.keyboard.press("Shift+B");
  await expect(empty).toHaveAccessibleName(/marks B$/);
});

test("a link ends in a digit, opens within a sentence, and says so if it is cut", async ({ page }) => {
  await open(page, PUZZLE);
  await type(page, 1, 3, "4");
  await expect(page).toHaveURL(/&e=.*\d$/);
  const link = page.url();
  await press(page, "Empty board");
  await paste(page, `Can you finish it (${link})? I cannot.`);
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/entry 4$/);
  await paste(page, link.slice(0, link.indexOf("&p=")));
  await expect(message(page)).toContainText("has lost its end");
});

test("an old link that lost its last dots opens with its entries, and a word", async ({ page }) => {
  await load(page, OLD_LINK.replace(/\.+$/, ""));
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/entry 4$/);
  await expect(message(page)).toContainText("cut short");
});

test("a spreadsheet's cells are read, and not the picture of them", async ({ page }) => {
  await open(page);
  const rows = HARD.match(/.{9}/g).map((row) => [...row].join("\t").replaceAll(".", ""));
  await transfer(page, { text: rows.join("\r\n"), picture: "photo.jpg" });
  await expect.poll(() => digits(page)).toBe(HARD);
});

test("a file's puzzles keep its numbers and their entries, through Undo and a reload", async ({ page }) => {
  await open(page);
  const buffer = Buffer.from(`${PUZZLE}\n${PUZZLE.slice(1)}\n${HARD}\n`);
  await page.locator("#file").setInputFiles({ name: "set.txt", mimeType: "text/plain", buffer });
  const chooser = page.getByLabel("Puzzle of the file");
  await expect(chooser.locator("option")).toHaveText(["Puzzle 1", "Puzzle 3"]);
  await type(page, 1, 3, "4");
  await choose(page, "Puzzle of the file", "Puzzle 3");
  await press(page, "Undo");
  await expect(chooser.locator(":checked")).toHaveText("Puzzle 1");
  await press(page, "Redo");
  await page.reload();
  await expect(chooser.locator(":checked")).toHaveText("Puzzle 3");
  await choose(page, "Puzzle of the file", "Puzzle 1");
  await expect(cell(page, 1, 3)).toHaveAccessibleName(/entry 4$/);
});

const WAYS = {
  "from the camera": (page) => page.locator("#camera").setInputFiles(example("photo.jpg")),
  pasted: (page) => transfer(page, { picture: "photo.jpg" }),
  dropped: (page) => transfer(page, { picture: "photo.jpg", isDrop: true }),
};

for (const [way, give] of Object.entries(WAYS)) {
  test(`a picture ${way} is shown beside its grid, and only then is its module fetched`, async ({ page }) => {
    const requests = [];
    page.on("request", (request) => request.url().includes("scanning") && requests.push(request.url()));
    await open(page);
    expect(requests).toEqual([]);
    await give(page);
    await expect(page.getByAltText("The grid in your picture")).toBeInViewport();
    await expect(page.locator("#board")).toBeInViewport({ ratio: 0.99 });
    await expectAnswer(page, "Solve", "the solution is unique");
    expect(requests).toHaveLength(1);
  });
}

test("a doubtful cell is marked until it is confirmed or typed over", async ({ page }) => {
  // Two 5s in row 1 make both doubtful, however plain they are.
  await open(page, PUZZLE.replace("53..7....", "53..7...5"));
  await page.evaluate(() => globalThis.document.querySelectorAll(".cell").forEach((own) => (own.className = "cell")));
  const buffer = await page.locator(".frame").screenshot();
  await page.locator("#file").setInputFiles({ name: "screen.png", mimeType: "image/png", buffer });
  await expect(cell(page, 1, 9)).toHaveAccessibleName(/doubtful/);
  await expectAccessible(page);
  await cell(page, 1, 1).click();
  await press(page, "r1c1 is right");
  await expect(cell(page, 1, 1)).not.toHaveAccessibleName(/doubtful/);
  await type(page, 1, 9, "2");
  await expect(cell(page, 1, 9)).toHaveAccessibleName(/given 2$/);
  await press(page, "It all matches");
  await expect(page.getByAltText("The grid in your picture")).toBeHidden();
});

test("a damaged picture gets a message", async ({ page }) => {
  await open(page);
  await page.locator("#file").setInputFiles({ name: "a.png", mimeType: "image/png", buffer: Buffer.from("oops") });
  await expect(message(page)).toContainText("The picture is damaged");
});
