// A button that opens the picker of files.

import { html } from "lit/html.js";
import type { Markup } from "../../board/index.js";

export function fileButton(label: string, open: (file: File) => void): Markup {
  const browse = (event: Event): void =>
    ((event.currentTarget as HTMLElement).nextElementSibling as HTMLInputElement).click();
  const change = (event: Event): void => {
    const picker = event.target as HTMLInputElement;
    const file = picker.files?.[0];
    // Cleared, so that the same file can be opened again once it has been mended.
    picker.value = "";
    if (file) open(file);
  };
  return html`<button @click=${browse}>${label}</button><input type="file" hidden aria-label=${label} @change=${change} />`;
}
