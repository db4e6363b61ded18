// Getting text in and out of the page.
import { html } from "lit/html.js";
import type { Markup } from "../modes/widgets.js";

/** Three times the million cases that the workbench is built for, and far more than any saved board. */
const MOST_BYTES = 50_000_000;

export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

export function checkSize(name: string, bytes: number): void {
  if (bytes > MOST_BYTES)
    throw new RangeError(`${name} is ${megabytes(bytes)}, and the limit is ${MOST_BYTES / 1e6} MB.`);
}

export async function readText(file: File): Promise<string> {
  checkSize(file.name, file.size);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsText(file);
  });
}

export { download } from "../modes/widgets.js";

/** Copies text, and says how that went. A sandbox or a plain HTTP host has no clipboard. */
export async function copy(text: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return "Copied.";
  } catch {
    return "The clipboard is not available here. Select the text and copy it.";
  }
}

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
