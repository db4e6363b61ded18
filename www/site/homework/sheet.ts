// One student's printed sheet: the rules, the bare board, and the questions.

import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { html } from "lit/html.js";
import { type Markup, paperOf, squareName, when } from "../../board/index.js";
import type { Assignment, Quiz } from "./class-set.js";
import type { Catalogue } from "./text.js";

/** Past this many rows or columns, a square is too small to write in. */
export const LONGEST_SIDE = 25;

export function sheet({ place, name, settings }: Assignment, quiz: Quiz, text: Catalogue): Markup {
  const [words, { space }] = [text.homework.sheet, text.board];
  const { title, rules, hopOrder, svg } = paperOf(settings, text.board);
  const naming = squareName(settings, [1, 1]).startsWith("(") && words.naming;
  const preamble = [naming, settings.puzzle.rocks.some(Boolean) && words.rocks, rules].filter(Boolean).join(space);
  const questions = {
    hops: html`${words.hops}<hr /><hr />`,
    distances: words.distances,
    queue: html`${[words.queue(quiz.taken), words.queueRules, words.order(hopOrder)].join(space)}<hr /><hr /><hr />`,
  };
  return html`<section class="sheet">
    <div class="heading"><b>${name || words.name}</b>${when(!name, () => html`<hr />`)}<span>${words.number(place, quiz.seed)}</span></div>
    <p><b>${title}</b><br />${preamble}</p>
    <figure>${unsafeHTML(svg)}</figure>
    <ol>${quiz.asked.map((question) => html`<li>${questions[question]}</li>`)}</ol>
  </section>`;
}
