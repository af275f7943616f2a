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
    const expectText = (text) => expect.poll(() => page.$eval("body", (own) => own.textContent)).toContain(text);
    const press = (name) => page.locator(`::-p-xpath(//button[.="${name}"])`).click();
    const openFile = async (name) => (await page.waitForSelector("#file")).uploadFile(example(name));
    await page.goto(`${baseURL}/#bring`);
    await page.waitForSelector("#board");
    await page.keyboard.type(PUZZLE);
    await press("Solve");
    await press("Yes, show it");
    await expectText("Rated 1.2");
    await openFile("photo.jpg");
    await expectText("Make it");
    await openFile("killer.json");
    await expectText("cage");
    await press("Play");
    await press("Help");
    await press("Hint");
    await expectText("Look at");
  } finally {
    await browser.close();
  }
});
