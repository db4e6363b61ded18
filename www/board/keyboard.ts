// Keys. Those that we use go no further, or a slide deck would turn its page on them.
import { nearestOn, stroke } from "../model/edits.js";
import { hasRock } from "../model/rocks.js";
import type { Session } from "../model/session.js";
import { modeOf } from "../model/settings.js";
import { FITTED } from "../model/state.js";
import { squareWords } from "../model/words.js";
import type { Square } from "../types.js";
import type { Player } from "./player.js";
import type { Stage } from "./stage.js";

type Actions = Record<string, (() => void) | false>;

export const KEY_HELP =
  "Arrow keys move the cursor, ten squares with Shift, and Enter clicks. G puts Gregory there, L the clover leaf, R a rock. Comma and full stop step the search, and P plays it. Plus and minus zoom, and 0 fits the board.";

export function listenToKeys(root: ShadowRoot, stage: Stage, session: Session, player: Player): void {
  function showCursor(cursor: Square): void {
    session.update({
      cursor,
      pointed: cursor,
      showsCursor: true,
      spoken: squareWords(session.state, session.study, cursor),
    });
    stage.bringIntoView(cursor);
  }

  function boardActions(stride: number): Actions {
    const { cursor, world, step } = session.state;
    const go = (down: number, right: number) => (): void =>
      showCursor(nearestOn(world, [cursor[0] + down * stride, cursor[1] + right * stride]));
    const choose = (): void => session.choose(cursor);
    const canStep = modeOf(session.state) === "search" && session.has("playback");
    const canZoom = session.has("zoom");
    return {
      arrowup: go(-1, 0),
      arrowdown: go(1, 0),
      arrowleft: go(0, -1),
      arrowright: go(0, 1),
      enter: choose,
      " ": choose,
      g: session.isEditable && (() => session.place("start", cursor)),
      l: session.isEditable && (() => session.place("goal", cursor)),
      r:
        session.isEditable &&
        session.has("edit") &&
        (() => session.edit(stroke(world, cursor, cursor, !hasRock(world, cursor)))),
      ",": canStep && (() => player.seek(step - 1)),
      ".": canStep && (() => player.seek(step + 1)),
      p: canStep && (() => player.toggle()),
      "+": canZoom && (() => stage.move(2)),
      "=": canZoom && (() => stage.move(2)),
      "-": canZoom && (() => stage.move(0.5)),
      0: canZoom && (() => session.update({ camera: FITTED })),
    };
  }

  function actionFor(event: KeyboardEvent, target: HTMLElement): Actions[string] | undefined {
    const key = event.key.toLowerCase();
    if (event.altKey) return undefined;
    if (!(event.ctrlKey || event.metaKey)) return target === stage.canvas && boardActions(event.shiftKey ? 10 : 1)[key];
    // A field keeps its own undo.
    if (target.matches("[type=number]") || !(session.has("move") || session.has("edit"))) return undefined;
    return ["y", "z"].includes(key) && (() => session.travel(key === "y" || event.shiftKey ? "redo" : "undo"));
  }

  root.addEventListener("keydown", (untyped) => {
    const event = untyped as KeyboardEvent & { target: HTMLElement };
    const { key, target } = event;
    const action = actionFor(event, target);
    if (action) {
      event.preventDefault();
      action();
    }
    const isField = target.matches("input, select, .panel") && !["Tab", "Escape"].includes(key);
    if (action || isField || key === " " || key === "Enter") event.stopPropagation();
  });
  // The host's listeners would take a control's own events for the element's.
  root.addEventListener("input", (event) => event.stopPropagation());
  stage.canvas.addEventListener(
    "focus",
    () => stage.canvas.matches(":focus-visible") && showCursor(session.state.cursor),
  );
  stage.canvas.addEventListener("blur", () => session.update({ showsCursor: false, pointed: undefined }));
}
