// A search step by step, alone or beside another.

import { html } from "lit/html.js";
import { layOut, type Pane } from "../../draw/camera.js";
import { boardLayers } from "../../draw/scene.js";
import { type Box, labels, widthOf } from "../../draw/shapes.js";
import type { Moment } from "../../engine/steps.js";
import { offers } from "../../model/controls.js";
import { lastStepOf, momentsOf } from "../../model/moments.js";
import type { Settings } from "../../model/settings.js";
import { FRESH } from "../../model/state.js";
import { answerText, oneBoard } from "../common.js";
import type { Arrangement, Desk, Mode, Sight } from "../mode.js";
import { type Markup, menu, when } from "../widgets.js";
import { codeView, downloadView, PROGRAMS } from "./code.js";
import { frontierView } from "./frontier.js";
import { stepContent, stepKey } from "./marks.js";
import { paceControls, stepButtons, stepping } from "./playback.js";
import { describeMark, lookText, resultText, stepText } from "./sentences.js";

const TITLE_HEIGHT = 24;

const isVersus = ({ state }: Sight): boolean => state.versus !== "none";

/** A search's name and, once it has ended, its result. */
function titleLines(sight: Sight, moment: Moment): string[] {
  const hasEnded = ["Found", "Walk", "Exhausted", "GaveUp"].includes(sight.study.step(moment).phase);
  return [sight.text.search.names[moment.search], ...(hasEnded ? [resultText(sight, moment.search)] : [])];
}

const titleOf = (sight: Sight, moment: Moment): string => titleLines(sight, moment).reduce(sight.text.answer.titled);

/** Side by side or one above the other, whichever gives the larger squares. */
function twoBoards(sight: Sight, { box, textScale }: Pane): Arrangement {
  const { state, study } = sight;
  // A narrow pane gives the result a line of its own.
  const isNarrow = box.width < 560 * textScale;
  const title = (isNarrow ? 28 : TITLE_HEIGHT) * textScale;
  const layoutsIn = (halves: Box[]) =>
    halves.map((half) =>
      layOut(state, { box: { ...half, y: half.y + title, height: half.height - title }, textScale }),
    );
  const [width, height] = [box.width / 2, box.height / 2];
  const beside = layoutsIn([0, width].map((x) => ({ ...box, x: box.x + x, width })));
  const stacked = layoutsIn([0, height].map((y) => ({ ...box, y: box.y + y, height })));
  const layouts = beside[0].cell >= stacked[0].cell ? beside : stacked;
  const layers: Arrangement["layers"] = (palette) =>
    momentsOf(state).flatMap((moment, side) => {
      const layout = layouts[side];
      const lines = isNarrow ? titleLines(sight, moment) : [titleOf(sight, moment)];
      const words = lines.map((line, index) => {
        const size = Math.min((isNarrow ? 13 : 16) * textScale, (layout.box.width - 4) / widthOf(line));
        const y = layout.frame.y - 22 * textScale - title * (1 - (index + 0.5) / (isNarrow ? 2 : 1));
        return labels([[line, layout.box.x + layout.box.width / 2, y]], size, palette.ink, index === 0);
      });
      const content = stepContent({ ...sight, layout, palette }, moment);
      return [{ shapes: words }, ...boardLayers(state, study, layout, palette, content)];
    });
  return { layouts, layers };
}

function countsView(sight: Sight): Markup {
  const { state, study, text } = sight;
  const moments = momentsOf(state);
  const steps = moments.map((moment) => study.counts(moment));
  const names = ["taken", "hopsTried", "largestFrontier"] as const;
  const size = html`<p class="quiet size">${text.search.graphSize(...study.graphSize)}</p>`;
  if (!isVersus(sight)) {
    return html`<dl class="counts">${names.map((name) => html`<div><dt>${text.search.counts[name]}</dt><dd>${text.number(steps[0][name])}</dd></div>`)}</dl>${size}`;
  }
  const row = (name: (typeof names)[number]): Markup =>
    html`<tr><th scope="row">${text.search.counts[name]}</th>${steps.map((step) => html`<td>${text.number(step[name])}</td>`)}</tr>`;
  return html`<table class="counts"><tr><td></td>${moments.map(({ search }) => html`<th scope="col">${text.search.names[search]}</th>`)}</tr>${names.map(row)}</table>${size}`;
}

function choosers(desk: Desk): Markup {
  const { state, text, session } = desk;
  const words = text.search;
  const choose = (change: Partial<Settings>): void => session.update({ ...FRESH, step: 0, ...change });
  const field = (label: string, control: Markup): Markup => html`<label class="field">${label}${control}</label>`;
  const codes = {
    pseudo: text.code.pseudo,
    python: PROGRAMS.python.name,
    cpp: PROGRAMS.cpp.name,
    java: PROGRAMS.java.name,
  };
  const codeChooser = (): Markup =>
    field(
      text.code.choose,
      menu({ label: text.code.choose, names: codes }, state.code, (code) => session.update({ code })),
    );
  return html`<div class="row fields choosers">${[
    field(
      words.choose,
      menu({ label: words.choose, names: words.names }, state.search, (search) => choose({ search })),
    ),
    field(
      words.versus,
      menu({ label: words.versus, names: { none: words.alone, ...words.names } }, state.versus, (versus) =>
        choose({ versus }),
      ),
    ),
    when(state.search === "bfs" && !isVersus(desk), codeChooser),
  ]}</div>`;
}

function panel(desk: Desk): Markup {
  const { state, text } = desk;
  const moments = momentsOf(state);
  const sentence = (moment: Moment): Markup =>
    html`<p class="sentence">${when(isVersus(desk), () => html`<b>${text.search.names[moment.search]}</b> `)}${stepText(desk, moment)}</p>`;
  const explained = (moment: Moment): Markup =>
    html`${when(offers(state, "sentence"), () => sentence(moment))}${when(offers(state, "frontier"), () => frontierView(desk, moment))}`;
  const hasCode = offers(state, "code") && !isVersus(desk);
  const counts = when(offers(state, "counts"), () => countsView(desk));
  return html`<div class="lesson">${[
    when(offers(state, "steps"), () => stepButtons(desk)),
    when(offers(state, "playback"), () => paceControls(desk)),
    when(isVersus(desk), () => counts),
    moments.map(explained),
    when(hasCode, () => codeView(desk)),
  ]}</div>${[
    when(!isVersus(desk), () => counts),
    when(offers(state, "modes"), () => choosers(desk)),
    when(hasCode, () => downloadView(desk)),
  ]}`;
}

export const searchMode: Mode = {
  ...stepping,
  tab: "search",
  headline: (sight) => (isVersus(sight) ? answerText(sight) : resultText(sight, sight.state.search)),
  prompt: (sight) => lookText(sight, sight.state),
  caption(sight) {
    const { state, study, text } = sight;
    const stepOf = text.search.stepOf(state.step, lastStepOf(state, study));
    if (!isVersus(sight))
      return [
        state.search === "bfs" ? stepOf : text.answer.titled(titleOf(sight, state), stepOf),
        stepText(sight, state),
      ];
    const counts = (["taken", "largestFrontier"] as const).map((name) =>
      text.answer.titled(
        text.search.counts[name],
        momentsOf(state)
          .map((moment) => text.number(study.counts(moment)[name]))
          .join(" | "),
      ),
    );
    return [stepOf, counts.join(text.comma)];
  },
  key: stepKey,
  describe: (sight, square) => describeMark(sight, sight.state, square),
  arrange: (sight, pane) =>
    (isVersus(sight) ? twoBoards : oneBoard((easel) => stepContent(easel, easel.state)))(sight, pane),
  subject: ({ state, study }) => study.step(state).current ?? state.inspected ?? state.puzzle.start,
  panel,
};
