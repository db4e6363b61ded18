// What every panel is given, and the controls that they share.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Session } from "../../model/session.js";
import type { PathCount } from "../path-count.js";
import type { Player } from "../player.js";
import type { Stage } from "../stage.js";

export type Board = { session: Session; stage: Stage; player: Player; count: PathCount };
export type Markup = TemplateResult | typeof nothing;

export const when = (holds: unknown, make: () => Markup): Markup => (holds ? make() : nothing);

/** A button that cannot act is dimmed but not `disabled`, which would drop the keyboard's focus. */
export function button(label: string, act: () => void, isEnabled = true, icon?: string): Markup {
  const name = icon ? label : nothing;
  return html`<button class=${icon ? "icon" : ""} aria-label=${name} title=${name} aria-disabled=${!isEnabled}
    @click=${() => isEnabled && act()}>${icon ? html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${icon}></path></svg>` : label}</button>`;
}

/** One of a few choices, side by side. */
export function segments<T extends string>(
  label: string,
  choices: [T, string][],
  chosen: T,
  choose: (choice: T) => void,
): Markup {
  return html`<div class="segments" role="group" aria-label=${label}>
    ${choices.map(([choice, text]) => html`<button aria-pressed=${choice === chosen} @click=${() => choose(choice)}>${text}</button>`)}
  </div>`;
}

export const valueIn = (event: Event): string => (event.target as HTMLInputElement).value;
