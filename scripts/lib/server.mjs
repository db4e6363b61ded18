// A static server on the loopback address.
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/** Serves a folder, and gives the server and its address. Port 0 takes any that is free. @param {string} folder @param {number} port */
export async function serve(folder, port) {
  const server = createServer(sirv(folder, { dev: true })).listen(port, "127.0.0.1");
  await once(server, "listening");
  return { server, url: `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/` };
}
