// `npm start`: builds the page and serves it. PORT chooses the port.
import { join } from "node:path";
import { announce, root } from "./lib/shell.mjs";

await import("./build.mjs");
const { serve } = await import("./lib/server.mjs");

const dist = join(root, "dist");
const { url } = await serve(dist, Number(process.env.PORT ?? 8080)).catch((error) => {
  if (error.code !== "EADDRINUSE" || process.env.PORT) throw error;
  return serve(dist, 0);
});
announce("Ready. Ctrl+C stops the server.");
console.log(url);
