// The panels that explain the answer: the path, the distance map and all shortest paths.
import { html, nothing } from "lit/html.js";
import { DISTANCE_STOPS } from "../../draw/palette.js";
import { hopsOf, type Route, squareOf } from "../../engine.js";
import { count, distanceWords, figures, impasseWords, named } from "../../model/words.js";
import { type Board, button, type Markup, when } from "./parts.js";

const MOST_LISTED = 120;

/** The squares of a path. A very long one keeps its ends and says how many lie between. */
export function squareList(route: Route): Markup {
  const length = route.length / 2;
  const items = (first: number, count: number): Markup[] =>
    Array.from({ length: count }, (_, index) => html`<li>${named(squareOf(route, first + index))}</li> `);
  const all =
    length <= MOST_LISTED
      ? items(0, length)
      : [...items(0, 8), html`<li>${figures(length - 16)} more</li> `, ...items(length - 8, 8)];
  return when(
    length > 0,
    () => html`<ol class="squares" aria-label="The path" tabindex=${all.length > 12 ? 0 : nothing}>${all}</ol>`,
  );
}

function orImpasse({ session }: Board, make: () => Markup): Markup {
  if (!session.has("answer")) return nothing;
  return session.study.path.length > 0 ? make() : html`<p>${impasseWords(session.study)}</p>`;
}

export const pathPanel = (board: Board): Markup => orImpasse(board, () => squareList(board.session.study.path));

export function mapPanel({ session }: Board): Markup {
  const { state, study } = session;
  const { farthest, squares } = study.reach();
  const square = state.pointed ?? state.world.goal;
  return html`<div class="scale" role="img" aria-label="Distances run from 0, light, to ${farthest}, dark">
      0 <span .style=${`background:linear-gradient(90deg,${DISTANCE_STOPS})`}></span> ${count(farthest, "hop")}
    </div>
    <p class="quiet">He can reach ${figures(squares)} of ${count(state.world.rows * state.world.cols, "square")}. Point at or tap one to see its path.</p>
    <p>${distanceWords(study, square)}</p>
    ${squareList(study.pathTo(square))}`;
}

export function allPathsPanel(board: Board): Markup {
  const { session } = board;
  return orImpasse(board, () => {
    const { browsed } = session.state;
    const total = board.count.advance();
    const place = BigInt(browsed?.place ?? 0);
    const number = total && (((place % total) + total) % total) + 1n;
    const route = browsed?.route ?? session.study.path;
    const hasOthers = total !== 1n && hopsOf(route) !== 0;
    return html`<p class="total" role="status">${total ? count(total, "shortest path") : "Counting the shortest paths…"}</p>
      <div class="row">
        ${button("Previous path", () => session.browse(false), hasOthers, "M10 3 5 8l5 5")}
        ${button("Next path", () => session.browse(true), hasOthers, "m6 3 5 5-5 5")}
        <p class="grow" role="status">${number ? `Path ${figures(number)}` : ""}</p>
      </div>
      ${squareList(route)}`;
  });
}
