// `npm run build`: writes `dist/`.
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ensurePackages } from "./lib/setup.mjs";
import { announce, root } from "./lib/shell.mjs";

ensurePackages();
// These import npm packages, which a new clone has only now.
const { buildCore } = await import("./lib/wasm.mjs");
const { writeSite } = await import("./lib/site.mjs");
const { writePackage } = await import("./lib/package.mjs");
const { bundledSources } = await import("./lib/bundle.mjs");
const { writeLicences } = await import("./lib/licences.mjs");

await buildCore("board");
await buildCore("judge");
announce("Writing dist/");
const dist = join(root, "dist");
rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
await writeSite(dist);
await writePackage(dist);
writeLicences([...bundledSources], dist);
