// Playwright drives only its own build of Firefox, so Puppeteer drives the one that is installed.
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { FIREFOX } from "./browsers.js";
import { example, PUZZLE } from "./support.js";

test.skip(!FIREFOX, "there is no Firefox");

test("in Firefox, a puzzle is typed and solved, a killer gets a hint, and a photo is read", async ({ baseURL }) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: FIREFOX, timeout: 60_000 });
  try {
    const page = await browser.newPage();
    const expectMessage = (text) => expect.poll(() => page.$eval(".message", (own) => own.textContent)).toContain(text);
    const press = (name) => page.locator(`::-p-xpath(//button[.="${name}"])`).click();
    const openFile = async (name) => (await page.$("#file")).uploadFile(example(name));
    await page.goto(baseURL);
    await page.waitForSelector("#board");
    await page.keyboard.type(PUZZLE);
    await press("Solve");
    await expectMessage("Rated 1.2");
    await openFile("killer.json");
    await expectMessage("cage");
    await press("Hint");
    await expectMessage("Look at");
    await openFile("photo.jpg");
    await expectMessage("Compare it with the picture");
  } finally {
    await browser.close();
  }
});
