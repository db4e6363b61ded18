// The controls that panels share.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { isSecondClick, notePress } from "./second-click.js";

export type Markup = TemplateResult | typeof nothing;

export const when = (holds: unknown, make: () => Markup): Markup => (holds ? make() : nothing);

/** A button that cannot act is dimmed but not `disabled`, which would drop the keyboard's focus. */
export function button(label: string, act: () => void, isEnabled = true, icon?: string): Markup {
  const name = icon ? label : nothing;
  // An icon is made to be pressed again and again. Under a word, a second click would answer the next question.
  const click = (event: MouseEvent): unknown => isEnabled && !(isSecondClick(event) && !icon) && act();
  return html`<button class=${icon ? "icon" : ""} aria-label=${name} title=${name} aria-disabled=${!isEnabled} @pointerdown=${notePress} @click=${click}>${
    icon ? html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${icon}></path></svg>` : label
  }</button>`;
}

export const ICONS = { back: "M10 3 5 8l5 5", forward: "m6 3 5 5-5 5", close: "m4 4 8 8M12 4l-8 8" };

/** Some choices and the name of each. */
export type Choices<Choice extends string> = {
  label: string;
  names: Record<Choice, string>;
  offered?: readonly Choice[];
};

const listOf = <Choice extends string>({ names, offered }: Choices<Choice>): readonly Choice[] =>
  offered ?? (Object.keys(names) as Choice[]);

/** One of a few choices, side by side. */
export function segments<Choice extends string>(
  choices: Choices<Choice>,
  chosen: string | undefined,
  choose: (choice: Choice) => void,
): Markup {
  const segment = (choice: Choice): Markup =>
    html`<button aria-pressed=${choice === chosen} @click=${() => choose(choice)}>${choices.names[choice]}</button>`;
  return html`<div class="segments" role="group" aria-label=${choices.label}>${listOf(choices).map(segment)}</div>`;
}

/** One of several choices, in a list that drops down. */
export function menu<Choice extends string>(
  choices: Choices<Choice>,
  chosen: string,
  choose: (choice: Choice) => void,
): Markup {
  const option = (choice: Choice): Markup =>
    html`<option value=${choice} .selected=${choice === chosen}>${choices.names[choice]}</option>`;
  const change = (event: Event): void => choose(valueIn(event) as Choice);
  return html`<select aria-label=${choices.label} @change=${change}>${listOf(choices).map(option)}</select>`;
}

export const valueIn = (event: Event): string => (event.target as HTMLInputElement).value;

export function download(name: string, content: BlobPart, type = "text/plain"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
