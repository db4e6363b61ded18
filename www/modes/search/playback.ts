// Stepping through a search: the buttons, the slider, and the passing of time.
import { html } from "lit/html.js";
import type { Study } from "../../engine/study.js";
import { atGrain, grainsOf, lastStepOf } from "../../model/moments.js";
import type { Session } from "../../model/session.js";
import type { Change, State } from "../../model/state.js";
import type { Desk, Mode } from "../mode.js";
import { button, ICONS, type Markup, menu, segments, valueIn } from "../widgets.js";

/** Slow is for reading each step. The others bring any search to its end in a minute, or in five seconds. */
function stepsASecond({ speed }: State, steps: number): number {
  return { slow: 1, normal: Math.max(2, steps / 60), fast: Math.max(8, steps / 5) }[speed];
}

function begin(state: State, study: Study): Change {
  const step = state.step < lastStepOf(state, study) ? state.step : 0;
  return { isPlaying: true, motion: undefined, news: undefined, step };
}

/** `motion` is the part of a step that time has paid for and that has not been taken yet. */
function advance(state: State, study: Study, seconds: number): Change {
  const last = lastStepOf(state, study);
  const reached = state.step + (state.motion ?? 0) + seconds * stepsASecond(state, last);
  // A screen reader hears where playback stops, but none of the steps on the way.
  if (reached >= last) return { step: last, isPlaying: false, motion: undefined, news: "step" };
  return { step: Math.floor(reached), motion: reached % 1 };
}

export const STEPPING: Required<Mode>["playback"] = { begin, advance };

export function togglePlay(session: Session): void {
  if (session.state.isPlaying) session.seek(session.state.step);
  else session.update(begin(session.state, session.study));
}

export function stepButtons({ state, study, text, session }: Desk): Markup {
  const { step, isPlaying } = state;
  const [last, words] = [lastStepOf(state, study), text.search];
  const [label, icon] = isPlaying ? [words.pause, "M5 3v10M11 3v10"] : [words.play, "M5 3v10l8-5z"];
  // A focused slider is read out at each change, which during playback would be a flood.
  const said = isPlaying ? words.playing : words.stepOf(step, last);
  return html`<div class="row wrap">${button(words.back, () => session.seek(step - 1), step > 0, ICONS.back)}
    <span class="primary">${button(label, () => togglePlay(session), true, icon)}</span>
    ${button(words.forward, () => session.seek(step + 1), step < last, ICONS.forward)}
    <input class="grow" type="range" aria-label=${words.slider} aria-valuetext=${said} max=${last} .value=${`${step}`} @input=${(event: Event) => session.seek(Number(valueIn(event)))} />
    <span class="quiet tally" .style=${`min-width:${last < 1000 ? 2 * `${last}`.length + 1 : text.number(last).length}ch`}>${text.number(step)}${last < 1000 ? `/${last}` : ""}</span></div>`;
}

export function paceControls({ state, text, session }: Desk): Markup {
  const words = text.search;
  const grains = { label: words.grain, names: words.grains, offered: grainsOf(state) };
  return html`<div class="row">${[
    segments(grains, state.grain, (grain) => session.update(atGrain(session.state, session.study, grain))),
    menu({ label: words.speed, names: words.speeds }, state.speed, (speed) => session.update({ speed })),
  ]}</div>`;
}
