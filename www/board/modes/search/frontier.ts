// A frontier drawn as what it is: a queue in waves, two such queues, a stack, or a ranked list.

import { html, nothing } from "lit/html.js";
import { hasWaves, type Moment, type Waiting } from "../../engine/steps.js";
import { isSameSquare, squareName } from "../../model/squares.js";
import { lookedAt } from "../../model/state.js";
import type { Square } from "../../types.js";
import type { Desk } from "../mode.js";
import { type Markup, when } from "../widgets.js";
import { TRAITS } from "./traits.js";

const MOST_IN_QUESTION = 24;

/**
 * How many entries show at the front of each wave, at the back of a queue, where new ones join, and in a list.
 * Longer names leave room for fewer, so that a frontier keeps its height.
 */
function roomFor({ state }: Desk): { inWave: number; atBack: number; inList: number } {
  const letters = squareName(state, [state.puzzle.rows, state.puzzle.cols]).length;
  if (letters <= 5) return { inWave: 3, atBack: 1, inList: 7 };
  return letters <= 7 ? { inWave: 2, atBack: 1, inList: 5 } : { inWave: 1, atBack: 1, inList: 3 };
}

const lengthOf = (entries: Waiting[]): number => entries.reduce((sum, { leftOut }) => sum + 1 + leftOut, 0);

function chips({ state, study, text, session }: Desk, moment: Moment, entries: Waiting[]): Markup[] {
  const looked = lookedAt(state);
  const known = looked && study.known(moment, looked);
  const isHidden = known?.mark === "Waiting" && !entries.some(({ square }) => isSameSquare(square, looked));
  const point = (square?: Square) => (): void => session.update({ pointed: square });
  return entries.map(({ square, distance, key, leftOut }) => {
    const keys = { greedy: Math.sqrt(key).toFixed(1), astar: `${distance}+${key - distance}` };
    const note = moment.search in keys ? keys[moment.search as keyof typeof keys] : moment.search === "dfs" && distance;
    const holdsLooked = isHidden && (!hasWaves(moment.search) || known.distance === distance);
    return html`<li class=${isSameSquare(square, looked) ? "lit" : ""} @pointerenter=${point(square)} @pointerleave=${point()}>${squareName(state, square)}${when(note !== false, () => html`<small>${note}</small>`)}</li>${when(leftOut, () => html`<li class="gap ${holdsLooked ? "lit" : ""}">${text.frontier.more(leftOut)}</li>`)}`;
  });
}

/** One list for each distance, so that "all of d, then all of d + 1" shows even when most entries are left out. */
function waves(desk: Desk, moment: Moment, entries: Waiting[]): Markup[] {
  return [...new Set(entries.map(({ distance }) => distance))].map((distance) => {
    const label = desk.text.frontier.atDistance(distance);
    const wave = entries.filter((entry) => entry.distance === distance);
    return html`<div class="wave"><span aria-hidden="true">${label}</span><ol aria-label=${label}>${chips(desk, moment, wave)}</ol></div>`;
  });
}

function titled(title: string, order: string, content: Markup | Markup[], kind = ""): Markup {
  return html`<div class="frontier ${kind}" role="group" aria-label=${title}><p class="quiet"><b>${title}</b> ${order}</p><div class="entries">${content}</div></div>`;
}

export function frontierView(desk: Desk, moment: Moment): Markup {
  const { study, text } = desk;
  const [words, { search }, room] = [text.frontier, moment, roomFor(desk)];
  if (!hasWaves(search)) {
    const entries = study.frontier(moment, room.inList);
    const order = words.order[search === "dfs" ? "stack" : (search as "greedy" | "astar")];
    const kind = TRAITS[search].frontier;
    return titled(
      words[kind](lengthOf(entries)),
      order,
      html`<ol>${chips(desk, moment, entries)}</ol>`,
      kind === "stack" ? "pile" : "",
    );
  }
  const entries = study.frontier(moment, room.inWave, room.atBack);
  if (search !== "bidirectional")
    return titled(words.queue(lengthOf(entries)), words.order.queue, waves(desk, moment, entries));
  const side = (isFromClover: boolean): Markup => {
    const own = entries.filter((entry) => entry.isFromClover === isFromClover);
    const title = (isFromClover ? words.fromClover : words.fromGregory)(lengthOf(own));
    return titled(title, "", waves(desk, moment, own), isFromClover ? "half far" : "half");
  };
  return html`${side(false)}${side(true)}`;
}

/** For a question on which entry is next: nothing here says which end they leave from. */
export function frontierInQuestion(desk: Desk, moment: Moment): Markup {
  const { study, text } = desk;
  const kind = TRAITS[moment.search].frontier;
  const entries = study.frontier(moment, MOST_IN_QUESTION, 2);
  const leftOut = (entry?: Waiting): number => entry?.leftOut ?? 0;
  const reordered = {
    queue: () => entries,
    stack: () => entries.map((entry, index) => ({ ...entry, leftOut: leftOut(entries[index - 1]) })).reverse(),
    list: () => [...entries].sort((a, b) => a.square[0] - b.square[0] || a.square[1] - b.square[1]),
  }[kind]();
  const order = kind === "list" ? "" : text.frontier.order.joined;
  return entries.length > 0
    ? titled(text.frontier[kind](lengthOf(entries)), order, html`<ol>${chips(desk, moment, reordered)}</ol>`, "asked")
    : titled(text.frontier[kind](0), "", nothing, "asked");
}
