// What a language's script does when it loads.
import type { Catalogue } from "./catalogue.js";
import type { LANGUAGE_ADDED } from "./languages.js";

export function addLanguage(catalogue: Catalogue): void {
  globalThis.gregoryLanguages ??= {};
  globalThis.gregoryLanguages[catalogue.board.lang.toLowerCase()] = catalogue;
  // Importing the name itself would bring English into every language's script.
  globalThis.dispatchEvent?.(new Event("gregorylanguage" satisfies typeof LANGUAGE_ADDED));
}
