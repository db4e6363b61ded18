// Getting text in and out of the page.

import { files } from "./file-text.js";
import { textWith } from "./language.js";

const pageText = textWith({ files });

/** Three times the million cases that the workbench is built for, and far more than any saved board. */
const MOST_BYTES = 50_000_000;

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

export function checkSize(name: string, bytes: number): void {
  if (bytes > MOST_BYTES)
    throw new RangeError(pageText().files.tooLarge(name, megabytes(bytes), `${MOST_BYTES / 1e6} MB`));
}

/** How the files that people choose by mistake begin, once read as text. The first that fits names the kind. */
const WRONG_KINDS = [
  ["image", /^(.PNG\r|GIF8[79]a|\ufffd{3}|RIFF.{1,4}WEBP|\s*(<\?xml[^>]*>\s*)?<svg)/s],
  ["document", /^(PK\p{Cc}{2}|%PDF-|\{\\rtf|\ufffd\ufffd\p{Cc})/u],
  ["webPage", /^\s*<(!doctype html|html)/i],
  ["binary", /\0/],
] as const;

export async function readText(file: File): Promise<string> {
  checkSize(file.name, file.size);
  const words = pageText().files;
  const text = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(words.unreadable(file.name)));
    reader.readAsText(file);
  });
  const [kind] = WRONG_KINDS.find(([, sign]) => sign.test(text.slice(0, 1000))) ?? [];
  if (kind) throw new RangeError(words.kinds[kind](file.name));
  return text;
}

/** Copies text, and says how that went. A sandbox or a plain HTTP host has no clipboard. */
export async function copy(text: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return pageText().files.copied;
  } catch {
    return pageText().files.noClipboard;
  }
}
