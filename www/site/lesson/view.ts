// A screen as markup: its title, its prose, its board, and the way to the other screens.

import { html } from "lit/html.js";
import { button, type Markup, menu, when } from "../../board/index.js";
import type { Reply, Situation } from "./screen.js";
import { SCREENS } from "./screens.js";
import type { LessonText } from "./text.js";

interface Shown {
  text: LessonText;
  index: number;
  situation: Situation;
  board: HTMLElement;
  reply?: { sentence: Reply; isWrong: boolean };
  go(index: number): void;
  choose(fault?: Reply): void;
  restart(): void;
}

const AGAIN_ICON = "M2.5 2v4h4M3 6a5.5 5.5 0 1 1-.3 3.5";

/** The task and the point lie in one place, unseen until their time, so that the board never moves under a finger. */
function proseView({ text, index, situation, reply }: Shown): Markup {
  const { setup, task, point } = SCREENS[index].prose(text, situation);
  const opening = reply ? reply.sentence(text) : setup;
  const tone = reply ? (reply.isWrong ? "wrong" : "right") : "";
  const asking = (words: string): Markup =>
    html`<span .textContent=${words}></span> <strong .textContent=${task}></strong>`;
  return html`<div class="prose">
    <p class="room" aria-hidden="true">${asking(setup)}</p><p class="room point" aria-hidden="true" .textContent=${point}></p>
    <div role="status">${situation.isDone ? html`<p class="point" .textContent=${point}></p>` : html`<p class=${tone}>${asking(opening)}</p>`}</div></div>`;
}

function choicesView({ text, index, situation, choose }: Shown): Markup {
  const { choices = [] } = SCREENS[index];
  const choice = ({ label, fault }: (typeof choices)[number]): Markup =>
    html`<span class=${situation.isDone && !fault ? "primary" : ""}>${button(label(text), () => choose(fault), !(situation.isDone && fault))}</span>`;
  return when(choices.length, () => html`<div class="row wrap choices" translate="no">${choices.map(choice)}</div>`);
}

function turningView({ text, index, situation: { isDone }, go }: Shown): Markup {
  const titles = SCREENS.map(({ name }, at) => [
    at,
    at === index ? text.place(at + 1, SCREENS.length) : text.numbered(at + 1, text[name].title),
  ]);
  const hasNext = index < SCREENS.length - 1;
  return html`<div class="row turning" translate="no">${button(text.back, () => go(index - 1), index > 0)}
    ${menu({ label: text.screens, names: Object.fromEntries(titles) }, `${index}`, (place) => go(Number(place)))}
    <span class=${isDone && hasNext ? "primary" : ""}>${button(isDone || !hasNext ? text.next : text.skip, () => go(index + 1), hasNext)}</span></div>`;
}

export function lessonView(shown: Shown): Markup {
  const { text, index, situation, board, restart } = shown;
  const screen = SCREENS[index];
  // An exercise has its own button for this.
  const canRestart = situation.isDone && !screen.board.practice;
  return html`<div class="learn" data-screen=${screen.name}>
    <div class="row title"><h2 tabindex="-1" .textContent=${text[screen.name].title}></h2>${when(canRestart, () => button(text.again, restart, true, AGAIN_ICON))}</div>
    ${proseView(shown)}${choicesView(shown)}<div class="live">${board}</div>${turningView(shown)}</div>`;
}
