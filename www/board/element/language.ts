// The element follows the nearest `lang`.
import { LANGUAGE_ADDED } from "../text/languages.js";

/** It looks through the shadow roots that a host may have put the element in. */
export function nearestLanguage(element: Element): string {
  const host = (element.getRootNode() as Partial<ShadowRoot>).host;
  return element.closest("[lang]")?.getAttribute("lang") ?? (host instanceof Element ? nearestLanguage(host) : "");
}

/** Calls back when a `lang` changes or a language's script arrives, until the signal ends. */
export function watchLanguage(element: Element, onChange: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(onChange);
  for (const root of [element.getRootNode(), element.ownerDocument])
    observer.observe(root, { subtree: true, attributeFilter: ["lang"] });
  signal.addEventListener("abort", () => observer.disconnect());
  addEventListener(LANGUAGE_ADDED, onChange, { signal });
}
