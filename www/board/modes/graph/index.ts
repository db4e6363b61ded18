// The board as a graph.

import { html } from "lit/html.js";
import { offers } from "../../model/controls.js";
import { modeNameOf } from "../../model/settings.js";
import { lookedAt, type State } from "../../model/state.js";
import { bareMode } from "../bare.js";
import { sentences, tooLargeView } from "../common.js";
import { describeDistance, distanceText } from "../map.js";
import type { Desk, Mode, Sight } from "../mode.js";
import { stepKey } from "../search/marks.js";
import { paceControls, stepButtons, stepping } from "../search/playback.js";
import { resultText, stepText } from "../search/sentences.js";
import { type Markup, segments, when } from "../widgets.js";
import { arrangeGraph } from "./drawing.js";

const MOST_SQUARES = 150;

const fits = ({ puzzle }: State): boolean => puzzle.rows * puzzle.cols <= MOST_SQUARES;

/** The rows are always breadth-first, so the steps of any other search say whose they are. */
function namedStepText(sight: Sight): string {
  const { state, text } = sight;
  return state.search === "bfs"
    ? stepText(sight, state)
    : text.answer.titled(text.search.names[state.search], stepText(sight, state));
}

function panel(desk: Desk): Markup {
  const { state, study, text, session } = desk;
  if (!fits(state)) return tooLargeView(desk, text.graph.tooLarge(MOST_SQUARES));
  const layouts = { label: text.graph.layout, names: text.graph.layouts };
  return html`<div class="lesson">${[
    when(offers(state, "steps") || offers(state, "explain"), () =>
      segments(layouts, state.layout, (layout) => session.update({ layout })),
    ),
    when(offers(state, "steps"), () => stepButtons(desk)),
    when(offers(state, "playback"), () => paceControls(desk)),
    when(offers(state, "sentence"), () => html`<p class="sentence">${namedStepText(desk)}</p>`),
  ]}</div>${when(offers(state, "explain"), () => html`<p class="quiet">${sentences(desk, text.graph[state.layout], text.search.graphSize(...study.graphSize))}</p>`)}`;
}

export const graphMode: Mode = {
  ...stepping,
  tab: "graph",
  pictureShape: 0.7,
  headline: (sight) => resultText(sight, sight.state.search),
  prompt(sight) {
    const square = lookedAt(sight.state);
    if (!fits(sight.state)) return sight.text.graph.tooLarge(MOST_SQUARES);
    return square ? distanceText(sight, square) : sight.text.graph.board;
  },
  caption(sight) {
    const { state, text } = sight;
    if (!fits(state)) return [text.graph.tooLarge(MOST_SQUARES)];
    return [state.layout === "rows" ? text.graph.caption : text.graph.board, namedStepText(sight)];
  },
  key: (sight) => (fits(sight.state) ? stepKey(sight).slice(0, 3) : []),
  describe: describeDistance,
  arrange: (sight, pane) => (fits(sight.state) ? arrangeGraph : bareMode.arrange)(sight, pane),
  subject: () => undefined,
  panel,
  moveFrom(before, state) {
    // A newcomer first sees the vertices rest on the board for a moment.
    if (modeNameOf(before) !== "graph") return state.layout === "rows" ? -0.7 : undefined;
    return before.layout !== state.layout ? 0 : undefined;
  },
};
