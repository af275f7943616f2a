// The package as a user gets it: packed, and installed outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { buildSync } from "esbuild";

const root = join(import.meta.dirname, "..");
const folder = mkdtempSync(join(tmpdir(), "ninefold-"));
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: "utf8" }).trim();

before(() => {
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  const packed = run("npm", "pack", "--silent", "--ignore-scripts", root);
  run("npm", "install", "--silent", "--offline", "--no-audit", `./${packed}`);
});

after(() => rmSync(folder, { recursive: true }));

test("it solves a killer, through require too", () => {
  const script = "console.log(require('ninefold').solve(fs.readFileSync(process.argv[1])))";
  assert.match(run("node", "--no-warnings", "-e", script, join(root, "../examples/killer.json")), /^\d{81}$/);
});

for (const [format, ending] of Object.entries({ cjs: "cjs", esm: "mjs" })) {
  test(`a bundle for Node as ${format} needs no other file, whichever modules it uses`, (context) => {
    const contents = `
      import { readFileSync } from "node:fs";
      import { book, scan, solve } from "ninefold";
      const [samurai, picture] = process.argv.slice(2).map((name) => readFileSync(name));
      scan(picture).then(async (killer) => {
        const pdf = Buffer.from(await book([killer]));
        console.log(solve(samurai).match(/\\d/g).length, solve(killer), pdf.toString("latin1", 0, 4));
      });`;
    const elsewhere = mkdtempSync(join(tmpdir(), "ninefold-bundle-"));
    context.after(() => rmSync(elsewhere, { recursive: true }));
    const outfile = join(elsewhere, `bundle.${ending}`);
    buildSync({ stdin: { contents, resolveDir: folder }, bundle: true, platform: "node", format, outfile });
    const examples = ["samurai.txt", "killer.jpg"].map((name) => join(root, "../examples", name));
    assert.match(run("node", outfile, ...examples), /^369 \d{81} %PDF$/);
  });
}

test("the examples of its README run, and fit its types", () => {
  const readme = readFileSync(join(folder, "node_modules/ninefold/README.md"), "utf8");
  const examples = Array.from(readme.matchAll(/```js\n(.*?)```/gs), (match) => match[1]).join("\n");
  writeFileSync(join(folder, "examples.ts"), examples);
  run(join(root, "node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "--lib", "esnext,dom", "examples.ts");
  assert.match(run("node", "examples.js"), /^534678912.*'unique', 'malformed'/s);
});
