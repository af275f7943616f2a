import { readFileSync } from "node:fs";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

export const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
export const HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
export const WITH_CHAIN = "..2.8.6..6.7......4......5...97314...4.......1.82...392...7..18......2.....95..4.";
/** Its four empty cells, r1c1, r1c3, r2c1 and r2c3, take 1 and 3 either way round. */
export const AMBIGUOUS = ".2.4.4.221434321";

export const example = (name) => join(import.meta.dirname, "../../examples", name);
export const KILLER = readFileSync(example("killer.json"), "utf8");

export const cell = (page, row, column) => page.getByRole("gridcell", { name: `Row ${row}, column ${column},` });
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const press = (page, name) => button(page, name).click();
export const choose = (page, label, option) => page.getByLabel(label, { exact: true }).selectOption(option);
export const switchTo = (page, name) => page.getByRole("radio", { name }).click();
export const message = (page) => page.locator(".message");
export const status = (page) => page.locator("#status");

export function digits(page) {
  const line = (cells) => cells.map((own) => own.querySelector(".digit")?.textContent ?? ".").join("");
  return page.locator(".cell").evaluateAll(line);
}

export async function open(page, puzzle) {
  await page.goto(puzzle ? `/#p=${puzzle}` : "/");
  await expect(page.getByRole("gridcell").first()).toBeVisible();
}

/** Pastes or drops text, a picture from the examples, or both. */
export async function transfer(page, { text, picture, isDrop }) {
  const bytes = picture && readFileSync(example(picture)).toString("base64");
  await page.evaluate(
    ({ text, bytes, isDrop }) => {
      const { atob, ClipboardEvent, DataTransfer, document, DragEvent, File } = globalThis;
      const data = new DataTransfer();
      if (text !== undefined) data.setData("text/plain", text);
      if (bytes)
        data.items.add(
          new File([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))], "a.jpg", { type: "image/jpeg" }),
        );
      const init = { clipboardData: data, dataTransfer: data, bubbles: true };
      document.body.dispatchEvent(isDrop ? new DragEvent("drop", init) : new ClipboardEvent("paste", init));
    },
    { text, bytes, isDrop },
  );
}

export const paste = (page, text) => transfer(page, { text });

/** Opens the page and pastes a puzzle. */
export async function load(page, text) {
  await open(page);
  await paste(page, text);
  await expect(message(page)).toContainText("Loaded");
}

export async function expectAnswer(page, name, text) {
  await press(page, name);
  await expect(message(page)).toContainText(text);
}

export async function type(page, row, column, key) {
  await cell(page, row, column).click();
  await page.keyboard.press(key);
}

export async function expectAccessible(page) {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => `${id} in ${colorScheme}: ${nodes[0].html}`)).toEqual([]);
  }
}
