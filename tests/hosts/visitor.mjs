// What a person does on our pages, in any browser of `drivers.mjs`.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/lib/shell.mjs";
import { until } from "./service.mjs";

/** Runs in the page, and leaves helpers there. Downloads and printing are kept from the browser's dialogues. */
function prepare() {
  const shown = (all) => all.filter((one) => one.getClientRects().length > 0);
  window.board = () => shown([...document.querySelectorAll("gregory-board")])[0];
  window.all = (selector) =>
    [board()?.shadowRoot, document].flatMap((tree) => [...(tree?.querySelectorAll(selector) ?? [])]);
  window.named = (name, kinds) =>
    shown(all(kinds)).find(
      (one) => (one.getAttribute("aria-label") ?? (one.labels?.[0] ?? one).textContent).trim() === name,
    );
  window.faults = [];
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(`${reason}`));
  const create = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    const reader = new FileReader();
    reader.onload = () => Object.assign(window, { caught: reader.result.split(",")[1] });
    reader.readAsDataURL(blob);
    return create(blob);
  };
  HTMLAnchorElement.prototype.click = () => {};
  window.print = () => Object.assign(window, { printed: document.body.textContent });
}

/** Runs in the page: the middle of a square, or of the control with a name. */
function locate(target) {
  const isSquare = Array.isArray(target);
  const control = isSquare ? board() : named(target, "button, summary");
  if (!control) return undefined;
  control.scrollIntoView({ block: "center", behavior: "instant" });
  const { x, y, width, height } = isSquare ? control.squareRect(...target) : control.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

/** Runs in the page. */
function setField(name, value) {
  const field = named(name, "input, select, textarea");
  if (!field) return false;
  field.value = value;
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** Runs in the page. */
function giveFile(selector, text) {
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], "given.txt"));
  const field = Object.assign(document.querySelector(`${selector} input[type=file]`), { files: transfer.files });
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

export function visitorOf(browser) {
  const { evaluate } = browser;
  const textOf = (selector) =>
    evaluate(
      (selector) =>
        all(selector)
          .map((one) => one.textContent)
          .join("\n"),
      selector,
    );

  /** A page that is still scrolling would take the click somewhere else. */
  async function click(target) {
    let last;
    const place = await until(async () => {
      const before = last;
      last = await evaluate(locate, target);
      return `${before}` === `${last}` && last;
    }, target);
    await browser.click(...place);
  }

  return {
    evaluate,
    click,
    async open(path, fragment = "") {
      await browser.open("about:blank");
      await browser.open(`${pathToFileURL(join(root, path))}#${fragment}`);
      await evaluate(prepare);
    },
    set: (name, value) => until(() => evaluate(setField, name, value), name),
    give: (selector, text) => evaluate(giveFile, selector, text),
    shows: (selector, text) => until(async () => (await textOf(selector)).includes(text), text),
    async download(name) {
      await evaluate(() => delete window.caught);
      await click(name);
      return Buffer.from(await until(() => evaluate(() => window.caught), name), "base64");
    },
  };
}
