// What several modes say, draw and do alike.

import { html, nothing } from "lit/html.js";
import { centreOf, type Layout, layOut, type Pane, windowOf } from "../draw/camera.js";
import { ROOM_FOR } from "../draw/ground.js";
import { loupeCard, loupeFor } from "../draw/loupe.js";
import type { Palette } from "../draw/palette.js";
import { boardLayers, type Content } from "../draw/scene.js";
import { circle, outline } from "../draw/shapes.js";
import { type FlatPath, hopsOf, squareOf } from "../engine/flat.js";
import { hasRock } from "../engine/rocks.js";
import { offers } from "../model/controls.js";
import { resize } from "../model/edits.js";
import { hopName, sidesOf } from "../model/hops.js";
import { isSameSquare, squareName } from "../model/squares.js";
import { isEditable } from "../model/state.js";
import type { Square } from "../types.js";
import type { Arrangement, Desk, Mode, Sight } from "./mode.js";
import { button, type Markup, when } from "./widgets.js";

export type Easel = Sight & { layout: Layout; palette: Palette };

/** One board with a mode's content on it, and a loupe if the path that it shows needs one. */
export function oneBoard(contentOf: (easel: Easel) => Content, pathOf?: (sight: Sight) => FlatPath): Mode["arrange"] {
  return (sight: Sight, pane: Pane): Arrangement => {
    const layout = layOut(sight.state, pane);
    const loupe = pathOf && loupeFor(layout, pathOf(sight));
    const layers: Arrangement["layers"] = (palette) => {
      const draw = (layout: Layout) =>
        boardLayers(sight.state, sight.study, layout, palette, contentOf({ ...sight, layout, palette }));
      return loupe ? [...draw(layout), loupeCard(layout, loupe, palette), ...draw(loupe)] : draw(layout);
    };
    return { layouts: [layout], loupe, layers };
  };
}

/** The squares that Gregory can reach, for when the clover is not among them. */
export function reachContent({ study, layout, palette }: Easel): Content {
  const reached = layout.cell >= ROOM_FOR.number ? study.distancesIn(windowOf(layout)) : [];
  const dots = reached.map(({ square }) => circle(centreOf(layout, square), layout.cell * 0.09));
  return { shading: "Reach", marks: [outline(dots.join(""), { fill: palette.path })] };
}

export const middleOfPath = (path: FlatPath): Square | undefined =>
  path.length > 0 ? squareOf(path, Math.floor(path.length / 4)) : undefined;

/** Joins sentences, leaving out those that do not apply. */
export const sentences = ({ text }: Pick<Sight, "text">, ...all: (string | false | undefined)[]): string =>
  all.filter(Boolean).join(text.space);

export function answerText({ study, text }: Sight): string {
  const hops = hopsOf(study.path);
  return hops === null ? text.answer.impossible : text.answer.hops(hops);
}

export function impasseText(sight: Sight): string {
  const { study, text } = sight;
  return sentences(sight, text.impasse[study.impasse], study.impasse !== "NoHop" && text.impasse.reach(study.reached));
}

/** The rules that differ from the knight's plain hop. These are always named beside the board. */
export function changedRulesText(sight: Sight): string {
  const [{ hop, legs }, { rules }] = [sight.state.puzzle, sight.text];
  const [name, [short, long]] = [hopName(hop), sidesOf(hop)];
  return sentences(sight, name !== "knight" && (name ? rules[name] : rules.other(long, short)), legs && rules.legs);
}

/** The rules that go without saying, except in an exercise. */
export function usualRulesText(sight: Sight): string {
  const [{ hop, rocks }, { rules }] = [sight.state.puzzle, sight.text];
  return sentences(sight, hopName(hop) === "knight" && rules.knight, rocks.some(Boolean) && rules.rocks);
}

export function titleText({ state, text }: Sight): string {
  const { rows, cols, start, goal } = state.puzzle;
  return text.answer.title(rows, cols, squareName(state, start), squareName(state, goal));
}

const MOST_LISTED = 24;

/** The squares of a path. A very long one keeps its ends and says how many lie between. */
export function pathList({ state, text }: Sight, path: FlatPath): Markup {
  const length = path.length / 2;
  const items = (first: number, count: number): Markup[] =>
    Array.from({ length: count }, (_, index) => html`<li>${squareName(state, squareOf(path, first + index))}</li> `);
  const all =
    length <= MOST_LISTED
      ? items(0, length)
      : [...items(0, 8), html`<li>${text.path.more(length - 16)}</li> `, ...items(length - 8, 8)];
  return when(
    length > 0,
    () => html`<ol class="squares" aria-label=${text.path.list} tabindex=${length > 12 ? 0 : nothing}>${all}</ol>`,
  );
}

/** A click that puts down the piece in hand. */
export function placePiece({ state, session }: Desk, square: Square): void {
  if (!isEditable(state)) return;
  if (state.tool === "start") session.place("start", square);
  else if (!isSameSquare(square, state.puzzle.start)) session.place("goal", square);
}

/** A click that only looks. A second one on the same square stops looking. */
function inspect({ state, session }: Desk, square: Square): void {
  const { inspected, puzzle } = state;
  session.update({
    inspected: isSameSquare(inspected, square) || hasRock(puzzle, square) ? undefined : square,
    news: "look",
  });
}

export const looking = { click: inspect, onlyLooks: true } satisfies Partial<Mode>;

const SMALL_SIDE = 6;

/** Says that the board is too large for a mode, and offers its top left corner. That edit can be undone. */
export function tooLargeView({ state, text, session }: Desk, reason: string): Markup {
  const { rows, cols } = state.puzzle;
  const shrink = (): void => session.edit(resize(state.puzzle, Math.min(rows, SMALL_SIDE), Math.min(cols, SMALL_SIDE)));
  return html`<p>${reason}</p>${when(offers(state, "edit"), () => html`<div class="row primary">${button(text.graph.smaller, shrink)}</div>`)}`;
}
