// The shortest path, and all shortest paths.

import { html } from "lit/html.js";
import { centreOf, windowOf } from "../draw/camera.js";
import { ROOM_FOR } from "../draw/ground.js";
import { arcOf, arrow, numberedPath } from "../draw/hops.js";
import { flyingGregory } from "../draw/pieces.js";
import type { Content } from "../draw/scene.js";
import { outline } from "../draw/shapes.js";
import { type FlatPath, hopsOf } from "../engine/flat.js";
import { offers } from "../model/controls.js";
import type { Session } from "../model/session.js";
import { type Change, FRESH, type State } from "../model/state.js";
import {
  answerText,
  type Easel,
  impasseText,
  middleOfPath,
  oneBoard,
  pathList,
  placePiece,
  reachContent,
} from "./common.js";
import type { Desk, Mode, Sight } from "./mode.js";
import { button, ICONS, type Markup, when } from "./widgets.js";

const HOPS_A_SECOND = 2.5;
const LONGEST_JOURNEY_SECONDS = 3.5;

const SQUARES_A_SLICE = 20_000;

/** The path on show and its place, where that is not the first (places before it are negative), and how many there are. */
type Browsing = { path?: FlatPath; place?: number; count?: bigint };
const browsingOf = ({ own = {} }: State): Browsing => own;

/** The change that shows Gregory on any path. */
export const showingPath = (path: FlatPath): Change => ({ ...FRESH, view: "path", own: { path } satisfies Browsing });

const pathOnShow = ({ state, study }: Sight): FlatPath => browsingOf(state).path ?? study.path;

function onePath(easel: Easel): Content {
  const { state, study, layout, palette } = easel;
  if (study.path.length === 0) return reachContent(easel);
  const path = pathOnShow(easel);
  const flight = state.motion === undefined ? undefined : flyingGregory(layout, path, state.motion);
  return { overlays: [numberedPath(layout, palette, path)], flight };
}

function allPaths(easel: Easel): Content {
  const { study, layout, palette } = easel;
  if (study.path.length === 0) return reachContent(easel);
  const hops = layout.cell < ROOM_FOR.links ? [] : study.shortestHopsIn(windowOf(layout, 2));
  const d = hops.map(([from, to]) => arrow(arcOf(layout, centreOf(layout, from), centreOf(layout, to)))[0]).join("");
  return {
    shading: "Paths",
    marks: [outline(d, { stroke: palette.path, width: layout.cell > 30 ? 1.5 : 1, alpha: 0.4 })],
    overlays: [numberedPath(layout, palette, pathOnShow(easel), { hasHalo: true })],
  };
}

/** The number of the path on show, from 1. Going back from the first leads to the last. */
function placeOnShow(state: State): bigint | undefined {
  const { place = 0, count } = browsingOf(state);
  return count && (((BigInt(place) % count) + count) % count) + 1n;
}

function browse(session: Session, forwards: boolean): void {
  const { path = session.study.path, place = 0, count } = browsingOf(session.state);
  session.update({
    own: { path: session.study.neighbourPath(path, forwards), place: place + (forwards ? 1 : -1), count },
  });
}

function countOn(session: Session): void {
  session.update({ own: { ...session.state.own, count: session.study.countOn(SQUARES_A_SLICE) } });
}

function browser({ state, text, session }: Desk): Markup {
  const [place, { count }] = [placeOnShow(state), browsingOf(state)];
  const hasOthers = count !== 1n;
  return html`<div class="row">${[
    button(text.path.previous, () => browse(session, false), hasOthers, ICONS.back),
    button(text.path.next, () => browse(session, true), hasOthers, ICONS.forward),
  ]}<p class="grow" role="status">${place ? text.path.place(place) : ""}</p></div>
    <p class="total" role="status">${count ? text.path.total(count) : text.path.counting}</p>`;
}

function panel(desk: Desk): Markup {
  const { state, study, text, session } = desk;
  const isAll = state.view === "paths";
  const toggle = (): Markup =>
    html`<button class="switch" aria-pressed=${isAll} @click=${() => session.setMode(isAll ? "path" : "paths")}>${text.path.all}</button>`;
  const answer = (): Markup =>
    study.path.length > 0
      ? html`${when(isAll, () => browser(desk))}${pathList(desk, pathOnShow(desk))}`
      : html`<p>${impasseText(desk)}</p>`;
  return html`${when(offers(state, "modes"), toggle)}${when(offers(state, "answer"), answer)}`;
}

const shared = {
  tab: "path",
  headline: answerText,
  subject: (sight) => middleOfPath(pathOnShow(sight)) ?? sight.state.puzzle.start,
  panel,
  click: placePiece,
} satisfies Partial<Mode>;

export const pathMode: Mode = {
  ...shared,
  caption: (sight) => [answerText(sight)],
  arrange: oneBoard(onePath, pathOnShow),
  playback: {
    followsEdits: true,
    begin: (_, study) => (hopsOf(study.path) ? { isPlaying: true, motion: 0 } : {}),
    advance(state, study, seconds) {
      const hops = hopsOf(study.path) ?? 0;
      const pace = Math.max(HOPS_A_SECOND, hops / LONGEST_JOURNEY_SECONDS);
      const motion = (state.motion ?? 0) + seconds * pace;
      // He rests on the clover for half a second before he is back at the start.
      return motion > hops + pace / 2 ? { isPlaying: false, motion: undefined } : { motion };
    },
  },
};

export const allPathsMode: Mode = {
  ...shared,
  caption(sight) {
    const place = browsingOf(sight.state).path && placeOnShow(sight.state);
    return place ? [answerText(sight), sight.text.path.place(place)] : [answerText(sight)];
  },
  arrange: oneBoard(allPaths, pathOnShow),
  chore: (state) => browsingOf(state).count === undefined && countOn,
  journey: (sight) => ({ path: pathOnShow(sight), caption: answerText(sight) }),
};
