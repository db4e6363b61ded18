// The search, step by step: playback, a sentence, the queue and the pseudocode.
import { html, nothing } from "lit/html.js";
import type { Step, Study } from "../../engine.js";
import { count, figures, lineOf, named, PSEUDOCODE, stepWords } from "../../model/words.js";
import type { Grain } from "../../types.js";
import { SPEEDS } from "../player.js";
import { type Board, button, type Markup, segments, valueIn, when } from "./parts.js";

const GRAIN_NAMES: [Grain, string][] = [
  ["wave", "Wave"],
  ["square", "Square"],
  ["hop", "Hop"],
];
const [FRONT_SHOWN, BACK_SHOWN] = [5, 4];

export function scrubber({ session, player }: Board): Markup {
  const { step, grain } = session.state;
  const last = session.study.lastStep(grain);
  // A focused slider is read out at each change, which during playback would be a flood.
  const said = player.isPlaying ? "playing" : `${step} of ${last}`;
  return html`<input class="grow" type="range" aria-label="Step" aria-valuetext=${said} max=${last} .value=${`${step}`}
      @input=${(event: Event) => player.seek(Number(valueIn(event)))} />
    <span class="quiet tally">${figures(step)}${last < 1000 ? `/${last}` : ""}</span>`;
}

function playback(board: Board): Markup {
  const { session, player } = board;
  const { step, grain } = session.state;
  const [label, icon] = player.isPlaying ? ["Pause", "M5 3v10M11 3v10"] : ["Play", "M5 3v10l8-5z"];
  const setSpeed = (event: Event): void => {
    player.speed = Number(valueIn(event));
  };
  return html`<div class="row">
      ${button("Step back", () => player.seek(step - 1), step > 0, "M10 3 5 8l5 5")}
      <span class="primary">${button(label, () => player.toggle(), true, icon)}</span>
      ${button("Step forward", () => player.seek(step + 1), step < session.study.lastStep(grain), "m6 3 5 5-5 5")}
      ${scrubber(board)}
    </div>
    <div class="row lesser">
      ${segments("One step is a", GRAIN_NAMES, grain, (choice) => session.setGrain(choice))}
      <select aria-label="Speed, in steps a second" @change=${setSpeed}>
        ${SPEEDS.map((speed) => html`<option value=${speed} ?selected=${speed === player.speed}>${figures(speed)}/s</option>`)}
      </select>
    </div>`;
}

export function queueView(study: Study, { taken, queued }: Step): Markup {
  const chips = (from: number, to: number): Markup[] =>
    study.queue(from, to).map((square) => html`<li>${named(square)}</li>`);
  const hidden = queued - taken - FRONT_SHOWN - BACK_SHOWN;
  const items =
    hidden > 1
      ? [
          ...chips(taken, taken + FRONT_SHOWN),
          html`<li class="gap">${figures(hidden)} more</li>`,
          ...chips(queued - BACK_SHOWN, queued),
        ]
      : chips(taken, queued);
  return html`<div class="queue">
    <p class="quiet">Queue: ${queued > taken ? count(queued - taken, "square") : "empty"}</p>
    <ol aria-label="The queue, from front to back">${items}</ol>
  </div>`;
}

export const KEY: Markup = html`<p class="key quiet">
  <span><i class="unseen"></i>unseen</span><span><i class="queued"></i>queued</span>
  <span><i class="current"></i>current</span><span><i class="done"></i>done</span><span>↖ parent</span>
</p>`;

function explanation({ session }: Board): Markup {
  const step = session.study.step(session.state);
  const line = (text: string, index: number): Markup =>
    html`<li aria-current=${index === lineOf(step) ? "step" : nothing}>${text}</li>`;
  return html`<p class="sentence">${stepWords(session.state, step)}</p>
    ${queueView(session.study, step)}
    <ol class="code" aria-label="Pseudocode">${PSEUDOCODE.map(line)}</ol>
    ${KEY}`;
}

export function searchPanel(board: Board): Markup {
  const { session } = board;
  return html`${when(session.has("playback"), () => playback(board))} ${when(session.has("explain"), () => explanation(board))}`;
}
