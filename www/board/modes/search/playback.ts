// Stepping through a search: the buttons, the slider, and the passing of time.

import { html } from "lit/html.js";
import type { Study } from "../../engine/study.js";
import { offers } from "../../model/controls.js";
import { atGrain, grainsOf, lastStepOf, momentsOf } from "../../model/moments.js";
import type { Session } from "../../model/session.js";
import type { Change, State } from "../../model/state.js";
import { looking, sentences } from "../common.js";
import type { Desk, Keys, Mode } from "../mode.js";
import { button, ICONS, type Markup, menu, segments, valueIn } from "../widgets.js";
import { journeyOf, stepText } from "./sentences.js";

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

function togglePlay(session: Session): void {
  if (session.state.isPlaying) session.seek(session.state.step);
  else session.update(begin(session.state, session.study));
}

function keys({ state, study, session }: Desk): Keys {
  const seekBy = (by: number): (() => void) | false => offers(state, "steps") && (() => session.seek(state.step + by));
  return {
    ",": seekBy(-1),
    ".": seekBy(1),
    p: offers(state, "steps") && (() => togglePlay(session)),
    // A clicker's key is left to the host once the search is at that end, so a deck can then turn its slide.
    pageup: (state.step > 0 && seekBy(-1)) || undefined,
    pagedown: (state.step < lastStepOf(state, study) && seekBy(1)) || undefined,
  };
}

const EXPLAINING = ["steps", "sentence", "frontier", "code", "counts"] as const;

/** What the views that step through a search have in common. */
export const stepping = {
  room: (state) => EXPLAINING.some((part) => offers(state, part)) && "stepping",
  speech: (sight) =>
    sight.state.news === "step" && sentences(sight, ...momentsOf(sight.state).map((moment) => stepText(sight, moment))),
  keys,
  journey: journeyOf,
  ...looking,
  playback: { begin, advance },
} satisfies Partial<Mode>;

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
