// Reading keys on any keyboard layout.
import type { Way } from "../model/history.js";

const BY_PLACE: Record<string, string> = { Comma: ",", Period: ".", Equal: "=", Minus: "-" };

/** A key's name in lower case. On a layout with no Latin letters, keys go by their place. */
export function keyOf({ key = "", code = "" }: KeyboardEvent): string {
  const isLatin = /^[ -~]+$/.test(key) && key !== "Process";
  return (isLatin ? key : (BY_PLACE[code] ?? code.replace(/^(Key|Digit)/, ""))).toLowerCase();
}

/** A text field keeps its keys, and has its own undo. */
export const isTyping = (target: EventTarget | undefined): boolean =>
  (target as HTMLElement).matches?.("textarea, input:not([type=range], [type=checkbox], [type=file])") ?? false;

/** Whether a key asks for undo or redo. */
export function wayOf(event: KeyboardEvent): Way | undefined {
  const key = keyOf(event);
  if (!(event.ctrlKey || event.metaKey) || event.altKey || isTyping(event.composedPath()[0])) return undefined;
  return key === "y" || (key === "z" && event.shiftKey) ? "redo" : key === "z" ? "undo" : undefined;
}
