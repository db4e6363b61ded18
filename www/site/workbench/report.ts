// What is wrong with an output: the judge's findings, the first failing case, and pictures of it.

import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { html, nothing } from "lit/html.js";
import { button, type Markup, maxSide, type Sketch, sketchesOf, when } from "../../board/index.js";
import type { Batch, Diagnosis, Report } from "../../judge.js";
import { fitsBoard } from "../common/index.js";
import { pageText } from "./text.js";

/** A message of the judge, which puts backticks round what it quotes. */
export const judgeSays = (message: string): Markup =>
  html`<p lang="en">${message.split("`").map((part, index) => (index % 2 ? html`<code translate="no">${part}</code>` : part))}</p>`;

/** A case and its answer, with what the program printed if the report has that. */
export function describeCase(batch: Batch, index: number, report?: Report): string {
  const { workbench, board } = pageText();
  const [text, row, first] = [workbench.case, batch.row(index), report?.first];
  const sentences = [
    text.is(index + 1, row.line, row.text),
    first?.index === index && (first.given === undefined ? text.printedNothing : text.printed(first.given)),
    text.right(row.answer),
    !fitsBoard(row) && text.tooLarge(maxSide()),
  ];
  return sentences.filter(Boolean).join(board.space);
}

function figure(picture: Sketch, caption: (answer: string) => string): Markup {
  const { workbench, board } = pageText();
  const title = caption(picture.answer === null ? board.answer.impossible : board.answer.hops(picture.answer));
  return html`<figure>
    ${unsafeHTML(picture.svg(title))}
    <figcaption><b>${title}</b> ${picture.dashes && workbench.pictures[picture.dashes]}</figcaption>
  </figure>`;
}

function picturesView(batch: Batch, index: number, { diagnosis }: Report): Markup {
  const text = pageText().workbench.pictures;
  const mistaken = ({ mistake, path, board }: Diagnosis) => ({
    path,
    countsStart: mistake.kind === "counts-squares",
    missingHop: mistake.kind === "missing-hop" ? mistake.values : undefined,
    believed: ["edge", "swapped"].includes(mistake.kind) ? board : undefined,
  });
  const { yours, right } = sketchesOf(batch.row(index), diagnosis && mistaken(diagnosis));
  return html`<div class="pictures">${yours ? figure(yours, text.yours) : nothing}${figure(right, text.right)}</div>`;
}

export function reportView(batch: Batch, report: Report, open: (index: number) => void): Markup {
  const text = pageText().workbench.case;
  const { passed, summary, findings, first, diagnosis, wrong } = report;
  const firstView = (index: number): Markup => {
    // A mistake is replayed on the first failing case that is small enough for that.
    const shown = diagnosis?.index ?? index;
    const fits = fitsBoard(batch.row(shown));
    return html`<h4>${text.first}</h4>
      ${[...new Set([index, shown])].map((one) => html`<p>${describeCase(batch, one, report)}</p>`)}
      ${when(fits && wrong > 0, () => picturesView(batch, shown, report))}
      ${when(fits, () => html`<p class="primary">${button(text.show, () => open(shown))}</p>`)}`;
  };
  return html`<div class="stack report ${passed ? "passed" : ""}">
    <p lang="en"><strong>${summary}</strong></p>
    ${findings.map(judgeSays)}
    ${first ? firstView(first.index) : nothing}
  </div>`;
}
