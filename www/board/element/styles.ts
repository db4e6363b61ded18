// The element's style sheet. It is adopted, because a strict content security policy refuses `<style>`.
import controls from "./controls.css?raw";
import frame from "./frame.css?raw";
import panel from "./panel.css?raw";

/** A document's boards share one. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

export function sheetFor(owner: Document): CSSStyleSheet {
  const sheet = sheets.get(owner) ?? new (owner.defaultView ?? window).CSSStyleSheet();
  if (!sheets.has(owner)) sheet.replaceSync(controls + frame + panel);
  sheets.set(owner, sheet);
  return sheet;
}
