// The product as people install it, outside the checkout.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { build as esbuild } from "esbuild";
import { publint } from "publint";
import { build as vite } from "vite";
import { serve } from "../../scripts/lib/server.mjs";
import { chromiumOptions } from "../../scripts/lib/setup.mjs";
import { executable, root } from "../../scripts/lib/shell.mjs";

const scratch = mkdtempSync(join(tmpdir(), "gregory-"));
after(() => rmSync(scratch, { recursive: true }));

const run = (cwd, command, ...args) =>
  execFileSync(command, args, {
    cwd,
    encoding: "utf8",
    stdio: "pipe",
    shell: command === "npm" && process.platform === "win32",
  });

const PUZZLE = "{ rows: 8, cols: 8, start: [1, 1], goal: [1, 2] }";
const LANGUAGES = ["zh", "ko", "es"];

const printedBy = (project, program) => run(project, process.execPath, "--input-type=module", "-e", program).trim();

function projectWith(name, ...source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  run(folder, "npm", "install", ...source);
  const program = `import { solve } from "gregory-grasshopper"; console.log(\`\${solve(${PUZZLE}).distance}\`);`;
  assert.equal(printedBy(folder, program), "3");
  return folder;
}

test("the packed tarball", async (t) => {
  const report = run(root, "npm", "pack", "--json", "--ignore-scripts", "--pack-destination", scratch);
  // npm 12 reports an object, and earlier ones an array.
  const [{ filename }] = Object.values(JSON.parse(report));
  const project = projectWith("packed", join(scratch, filename));

  await t.test("is clean for publint", async () => {
    const tarball = new Uint8Array(readFileSync(join(scratch, filename))).buffer;
    assert.deepEqual((await publint({ pack: { tarball }, strict: true })).messages, []);
  });

  await t.test("lets a server import the element", () => {
    const program = 'import { GregoryBoard } from "gregory-grasshopper/element"; console.log(typeof GregoryBoard);';
    assert.equal(printedBy(project, program), "function");
  });

  await t.test("has an entry for each language", () => {
    for (const code of LANGUAGES) {
      const program = `import { toSVG } from "gregory-grasshopper"; import "gregory-grasshopper/lang/${code}";
        console.log(toSVG(${PUZZLE}, { lang: "${code}" }));`;
      const picture = printedBy(project, program);
      assert.match(picture, /^<svg/);
      assert.doesNotMatch(picture, /3 hops/);
    }
  });

  await t.test("has types that stand alone", () => {
    const source = `import { explore, parseBoard, similarBoards, solve, type Square } from "gregory-grasshopper";
      import type { Finish } from "gregory-grasshopper/element";
      ${LANGUAGES.map((code) => `import "gregory-grasshopper/lang/${code}";`).join("")}
      const board = document.createElement("gregory-board");
      export const path: Square[] = solve(board.puzzle).path;
      export const queue: Square[] = explore(similarBoards(parseBoard(""), 1, 1)[0], { search: "astar" }).frontier;
      export const score = (finish: Finish): number => finish.score;
      // @ts-expect-error
      explore(board.puzzle, { search: "best" });
      // @ts-expect-error
      board.seek("end");`;
    writeFileSync(join(project, "typed.ts"), source);
    const options = ["--strict", "--noUncheckedSideEffectImports", "--noEmit", "--module", "nodenext", "typed.ts"];
    assert.equal(run(project, process.execPath, join(root, "node_modules/typescript/bin/tsc"), ...options), "");
  });

  await t.test("gives a working element through Vite and esbuild with no configuration", async (t) => {
    const page = (script) =>
      `<!doctype html><gregory-board goal="1,2"></gregory-board><script type="module" src="${script}"></script>`;
    writeFileSync(join(project, "main.js"), 'import "gregory-grasshopper/element";');
    writeFileSync(join(project, "index.html"), page("/main.js"));
    await vite({ root: project, logLevel: "error" });
    await esbuild({ entryPoints: [join(project, "main.js")], bundle: true, outfile: join(project, "dist/bundle.js") });
    writeFileSync(join(project, "dist/esbuild.html"), page("bundle.js"));

    const { server, url } = await serve(join(project, "dist"), 0);
    const browser = await chromium.launch(chromiumOptions());
    t.after(async () => {
      await browser.close();
      server.close();
    });
    for (const name of ["index.html", "esbuild.html"]) {
      const tab = await browser.newPage();
      await tab.goto(url + name);
      assert.equal(await tab.locator(".answer").textContent(), "3 hops");
    }
  });
});

test("the crate packs with no warning", () => {
  const files = run(root, "cargo", "package", "--locked", "--allow-dirty", "--list").split(/\r?\n/);
  assert.ok(files.includes("LICENSE") && !files.some((file) => /node_modules|www/.test(file)));
  const { status, stderr } = spawnSync("cargo", ["package", "--locked", "--allow-dirty"], {
    cwd: root,
    encoding: "utf8",
  });
  assert.ok(status === 0 && !stderr.includes("warning"), stderr);
});

// These two install the last commit, not the working files.
const needsGit = { skip: !existsSync(join(root, ".git")) && "this is not a git checkout" };

test("npm installs from a git URL", needsGit, () => {
  // The clone compiles its own crate, and finds the crates that it depends on compiled from last time.
  process.env.CARGO_TARGET_DIR = join(root, "target/installed");
  const project = projectWith("cloned", "--allow-git=root", `git+${pathToFileURL(root)}`);
  assert.ok(existsSync(join(project, "node_modules/gregory-grasshopper/dist/gregory.js")));
});

test("cargo installs the command from a git URL", needsGit, () => {
  run(
    scratch,
    "cargo",
    "install",
    "--locked",
    "--git",
    pathToFileURL(root).href,
    "--root",
    scratch,
    "--target-dir",
    join(root, "target/installed"),
  );
  assert.equal(
    execFileSync(join(scratch, "bin", executable("gregory")), { input: "8 8 1 1 1 2", encoding: "utf8" }),
    "3\n",
  );
});
