// What stands in a part's place until it has loaded.

import { html, nothing, render } from "lit/html.js";
import { button } from "../../board/index.js";
import { pageText } from "../common/index.js";
import { loadPart, type Part, type PartName } from "../parts.js";

export async function openPart<Name extends PartName>(
  name: Name,
  place: HTMLElement,
  mount: (part: Part<Name>) => void,
): Promise<void> {
  render(html`<p class="quiet loading" role="status">${pageText().page.loading}</p>`, place);
  const part = await loadPart(name).catch(() => undefined);
  const { notLoaded, retry } = pageText().page;
  const again = button(retry, () => openPart(name, place, mount));
  render(part ? nothing : html`<div class="row"><p class="message" role="alert">${notLoaded}</p>${again}</div>`, place);
  if (part) mount(part);
}
