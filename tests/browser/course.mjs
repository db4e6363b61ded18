// A course for the tests: `scorm-again` in front of a server that, like Moodle's, is sent only what has changed.
import { strFromU8, unzipSync } from "fflate";
import { boardIn, clickWithin, downloadFrom, expect } from "./fixtures.mjs";
import { BOARD, openHomework } from "./homework.mjs";

export const unzipped = (zip) =>
  Object.fromEntries(Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, strFromU8(bytes)]));

export async function packageOf(page, open, fragment = BOARD, button = "Download the exercise") {
  await openHomework(page, open, fragment);
  return unzipped(await downloadFrom(page, button));
}

/** Runs in the course's page. A call is refused while `refused` has its name, or that with its first argument. */
function startCourse([held, refused, player]) {
  const lms = new Scorm12API({ logLevel: 5 });
  const server = { ...held, core: { student_id: "s1", ...held.core } };
  lms.loadFromJSON(structuredClone(server), "cmi");
  Object.assign(window, { lms, server, refused, written: [], API: {} });
  // Moodle holds a score as a number, so "80.0" is no change from "80".
  const [cache, sent] = [{}, {}];
  const plain = (name, value) => (name.includes("score") ? `${Number(value)}` : value);
  function send(arrives) {
    for (const [name, value] of Object.entries(cache).filter(([name, value]) => sent[name] !== value)) {
      sent[name] = value;
      const path = name.split(".").slice(1);
      const field = path.pop();
      if (arrives)
        path.reduce((part, key) => Object.assign(part, { [key]: part[key] ?? {} })[key], server)[field] = value;
    }
  }
  let wasRefused = false;
  for (const call of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
    API[call] = (...values) => {
      wasRefused = [call, `${call} ${values[0]}`].some((one) => window.refused.includes(one));
      if (["LMSCommit", "LMSFinish"].includes(call)) send(!wasRefused);
      if (wasRefused) return call === "LMSGetValue" ? "" : "false";
      const reply = lms[call](...values);
      if (call === "LMSSetValue") written.push(values[0]);
      if (call === "LMSSetValue" && reply === "true") cache[values[0]] = plain(...values);
      return reply;
    };
  }
  API.LMSGetLastError = () => (wasRefused ? "101" : lms.LMSGetLastError());
  document.body.innerHTML = player;
}

/** Opens the package two frames deep, for a student of whom the server holds this much. */
export async function launch(page, site, files, { held = {}, refused = [], fragment = "" } = {}) {
  const frame = (source) => `<iframe title="Content" src="${source}" width="1100" height="700"></iframe>`;
  const start = '<!doctype html><html lang="en"><title>Course</title>';
  const pages = {
    "course.html": `${start}<script src="/node_modules/scorm-again/dist/scorm12.js"></script>`,
    "player.html": start + frame(`sco.html#${fragment}`),
    "sco.html": files["index.html"],
  };
  for (const [name, body] of Object.entries(pages))
    await page.route(site + name, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${site}course.html`);
  await page.evaluate(startCourse, [held, refused, frame("player.html")]);
  const content = page.frameLocator("iframe").frameLocator("iframe");
  const line = content.locator("#course");
  await expect(line.getByRole("status")).toBeVisible();
  return { content, line, board: boardIn(page, content.locator("gregory-board")) };
}

/** What has reached the server. */
export const stored = (page) => page.evaluate(() => window.server);
export const refuse = (page, ...refused) =>
  page.evaluate((refused) => void Object.assign(window, { refused }), refused);

export async function leave(page) {
  await page.locator("iframe").evaluate((frame) => frame.contentWindow.location.replace("about:blank"));
  await expect.poll(() => page.evaluate(() => lms.isTerminated())).toBe(true);
}

/** Hops a shortest path, but for the hops that are behind, after so many wrong claims. */
export async function finish(board, mistakes = 0, behind = 0) {
  for (let made = 0; made < mistakes; made++) await board.press("It is impossible");
  for (const square of (await board.get("result")).path.slice(1 + behind)) await clickWithin(board.element, square);
  await expect(board.answer).toContainText("Score");
}
