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
export const message = (page) => page.locator(".message");
export const status = (page) => page.locator("#status");
export const heading = (page) => page.getByRole("heading", { level: 1 });

export function digits(page) {
  const line = (cells) => cells.map((own) => own.querySelector(".digit")?.textContent ?? ".").join("");
  return page.locator(".cell").evaluateAll(line);
}

export async function visit(page, fragment = "") {
  await page.goto(`/${fragment}`);
  await expect(heading(page)).toBeVisible();
}

/** Opens a game by its link. */
export const open = (page, puzzle) => visit(page, `#p=${puzzle}`);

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

/** Pastes a puzzle, which goes to Bring, and plays it. */
export async function load(page, text) {
  await visit(page);
  await paste(page, text);
  await expect(heading(page)).toHaveText("Bring a puzzle");
  await press(page, "Play");
  await expect(button(page, "Help")).toBeVisible();
}

/** Presses a button of the sheet that another opens. */
export async function pick(page, opener, name) {
  await press(page, opener);
  await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
}

export async function expectHelp(page, name, text) {
  await pick(page, "Help", name);
  await expect(message(page)).toContainText(text);
}

export async function switchOn(page, name, isOn = true) {
  await press(page, "Menu");
  await page.getByRole("switch", { name }).setChecked(isOn);
  await press(page, "Close");
}

/** Drags through the middles of cells, with a finger if the device has touch. */
export async function drag(page, ...places) {
  const boxes = await Promise.all(places.map((place) => cell(page, ...place).boundingBox()));
  const [first, ...rest] = boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
  if (await page.evaluate(() => globalThis.navigator.maxTouchPoints > 0)) {
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", first);
    for (const point of rest) await touch("touchMove", point);
    return touch("touchEnd");
  }
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of rest) await page.mouse.move(x, y);
  await page.mouse.up();
}

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), pick(page, "Menu", name)]);
  return readFileSync(await file.path(), "latin1");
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
