// The two exercises.
import { html } from "lit/html.js";
import { routeOf } from "../../engine.js";
import { checkPicks, questionOf, reveal } from "../../model/predict.js";
import { type Mode, modeOf } from "../../model/settings.js";
import { momentOf } from "../../model/state.js";
import { giveHint, hasArrived, startAgain, takeBack } from "../../model/you-hop.js";
import { type Board, button, type Markup, segments, when } from "./parts.js";
import { squareList } from "./results.js";
import { KEY, queueView, scrubber } from "./search.js";

const EXERCISES: [Mode, string][] = [
  ["hop", "You hop"],
  ["predict", "Predict"],
];

function youHop({ session }: Board): Markup {
  const { state } = session;
  const hasMoved = state.trail.length > 0;
  const opening = hasArrived(state)
    ? "Gregory is on the clover already."
    : "Take Gregory to the clover in as few hops as you can.";
  return html`<p class="sentence">${state.feedback || opening}</p>
    <div class="row">
      ${button("Take back", () => session.practise(takeBack), hasMoved)}
      ${button("Hint", () => session.practise(giveHint), !hasArrived(state))}
      ${button("Start again", () => session.practise(startAgain), hasMoved)}
    </div>
    ${when(hasMoved, () => squareList(routeOf([state.world.start, ...state.trail])))}`;
}

function predict(board: Board): Markup {
  const { session, player } = board;
  const { state, study } = session;
  const question = questionOf(state, study);
  return html`<div class="row">
      <span class="primary">${button("Check", () => session.practise(checkPicks), state.picks !== undefined)}</span>
      ${button("Show me", () => session.practise(reveal), question !== undefined)}
      ${button("Start again", () => player.seek(0), state.step > 0 || state.picks !== undefined)}
    </div>
    <p class="sentence">${state.feedback || "Answer by clicking squares."}</p>
    ${queueView(study, study.step(momentOf(state, study)))}
    ${when(session.has("playback"), () => html`<div class="row">${scrubber(board)}</div>`)} ${KEY}`;
}

export function practicePanel(board: Board): Markup {
  const { session } = board;
  const mode = modeOf(session.state);
  return html`${when(session.has("modes"), () => html`<div class="row lesser">${segments("Exercise", EXERCISES, mode, (choice) => session.setMode(choice))}</div>`)}
  ${mode === "hop" ? youHop(board) : predict(board)}`;
}
