// What is fetched, doing without the network, and a new release.
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { cell, expectAnswer, heading, KILLER, open, paste, PUZZLE, transfer, type, visit } from "./support.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const isControlled = (page) => page.evaluate(() => Boolean(globalThis.navigator.serviceWorker.controller));

test("what a game loads at first is under 1 MB gzipped", async ({ page }) => {
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  await open(page, PUZZLE);
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  expect(Math.max(...sizes)).toBeGreaterThan(100_000);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1_000_000);
});

/** Serves the built page. Each release has its own name for the module that reads pictures, and drops the others. */
async function serveReleases() {
  const host = { release: 1 };
  const server = createServer((request, response) => {
    const name = request.url.split("?")[0].replace(/\/$/, "/index.html");
    const own = `scanning_bg-${host.release}-`;
    const path = join(import.meta.dirname, "../dist", name.replace(own, "scanning_bg-"));
    if (!existsSync(path) || (name.includes("scanning_bg") && !name.includes(own)))
      return response.writeHead(404).end();
    let body = readFileSync(path);
    if (name.endsWith(".js")) body = body.toString().replaceAll("scanning_bg-", own);
    // A real release renames the scripts too.
    if (name === "/sw.js") body = body.replaceAll("revision:null", `revision:"${host.release}"`);
    response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}`, close: () => server.close() });
}

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("it can be installed, and works offline", async ({ page, context }) => {
    await visit(page);
    await expect.poll(() => isControlled(page)).toBe(true);
    const session = await context.newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    // A test's window is always a private one.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    await context.setOffline(true);
    await page.reload();
    await expect(heading(page)).toBeVisible();
    await paste(page, KILLER);
    await expectAnswer(page, "Solve", "Show the whole solution?");
    await expectAnswer(page, "Yes, show it", "the solution is unique");
  });

  test("an open tab moves to a new release with its game, and reads a photo", async ({ page }) => {
    const host = await serveReleases();
    await page.goto(`${host.url}/#p=${PUZZLE}`);
    await type(page, 1, 3, "4");
    await expect.poll(() => isControlled(page)).toBe(true);
    host.release = 2;
    const update = () => void globalThis.navigator.serviceWorker.ready.then((worker) => worker.update());
    await Promise.all([page.waitForEvent("load"), page.evaluate(update)]);
    await expect(cell(page, 1, 3)).toHaveAccessibleName(/entry 4$/);
    await transfer(page, { picture: "photo.jpg" });
    await expect(page.getByRole("img", { name: "The grid in your picture" })).toBeVisible();
    host.close();
  });
});
