// What each key does. Ours go no further than the element, or a slide deck or a site would turn its page on them.
import { hasRock } from "../engine/rocks.js";
import { offers } from "../model/controls.js";
import { stroke } from "../model/edits.js";
import type { Way } from "../model/history.js";
import { lastStepOf } from "../model/moments.js";
import type { Session } from "../model/session.js";
import { isStepping } from "../model/settings.js";
import { nearestOn } from "../model/squares.js";
import { isEditable } from "../model/state.js";
import { togglePlay } from "../modes/search/playback.js";
import type { Square } from "../types.js";
import { isTyping, keyOf, wayOf } from "./keys.js";
import type { Stage } from "./stage.js";

type Actions = Partial<Record<string, (() => void) | false>>;

interface Commands {
  choose(square: Square): void;
  travel(way: Way): void;
}

export function listenToKeys(root: ShadowRoot, stage: Stage, session: Session, commands: Commands): void {
  function showCursor(cursor: Square): void {
    session.update({ cursor, pointed: cursor, showsCursor: true, news: "cursor" });
    stage.bringIntoView(cursor);
  }

  /** Keys for the board itself. The first press of one that acts on a hidden cursor only shows it. */
  function cursorActions(stride: number): Actions {
    const { state } = session;
    const { cursor, puzzle } = state;
    const go = (down: number, right: number) => (): void =>
      showCursor(nearestOn(puzzle, [cursor[0] + down * stride, cursor[1] + right * stride]));
    const onCursor = (act: () => void): (() => void) => (state.showsCursor ? act : go(0, 0));
    const choose = onCursor(() => commands.choose(cursor));
    const toggleRock = (): void => session.edit(stroke(puzzle, cursor, cursor, !hasRock(puzzle, cursor)));
    return {
      arrowup: go(-1, 0),
      arrowdown: go(1, 0),
      arrowleft: go(0, -1),
      arrowright: go(0, 1),
      enter: choose,
      " ": choose,
      g: isEditable(state) && onCursor(() => session.place("start", cursor)),
      l: isEditable(state) && onCursor(() => session.place("goal", cursor)),
      r: isEditable(state) && offers(state, "edit") && onCursor(toggleRock),
    };
  }

  /** Keys that work wherever the focus is in the element. */
  function viewActions(): Actions {
    const { state } = session;
    const { step } = state;
    const hasSteps = isStepping(state) && state.practice === "none";
    const canStep = hasSteps && offers(state, "steps");
    const zoom = (factor: number): (() => void) | false => offers(state, "zoom") && (() => stage.zoom(factor));
    // A clicker's key is left to the host once the search is at that end, so a deck can then turn its slide.
    const clicks = (by: number): boolean => canStep && step + by >= 0 && step + by <= lastStepOf(state, session.study);
    const beginSearch =
      state.isPresenting && !hasSteps && state.practice === "none" && (() => session.setMode("search"));
    return {
      ",": canStep && (() => session.seek(step - 1)),
      ".": canStep && (() => session.seek(step + 1)),
      p: canStep && (() => togglePlay(session)),
      "+": zoom(2),
      "=": zoom(2),
      "-": zoom(0.5),
      0: offers(state, "zoom") && (() => stage.fit()),
      ...(clicks(-1) && { pageup: () => session.seek(step - 1) }),
      ...(clicks(1) && { pagedown: () => session.seek(step + 1) }),
      ...(beginSearch && { pagedown: beginSearch }),
      ...(state.isPresenting && { escape: () => session.update({ isPresenting: false }) }),
    };
  }

  function actionsFor(event: KeyboardEvent, target: HTMLElement): Actions {
    const way = wayOf(event);
    if (way) return { [keyOf(event)]: () => commands.travel(way) };
    const isOwnKey = isTyping(target) || (target.matches("select") && event.key.length === 1);
    if (event.altKey || event.ctrlKey || event.metaKey || isOwnKey) return {};
    return { ...viewActions(), ...(target === stage.canvas && cursorActions(event.shiftKey ? 10 : 1)) };
  }

  root.addEventListener("keydown", (untyped) => {
    const event = untyped as KeyboardEvent & { target: HTMLElement };
    const [key, { target }] = [keyOf(event), event];
    const action = actionsFor(event, target)[key];
    const isForControl = target.matches("input, select, .panel, ol") && !/^(tab|escape|page)/.test(key);
    if (action !== undefined || isForControl || key === " " || key === "enter") event.stopPropagation();
    if (!action) return;
    event.preventDefault();
    action();
  });
  // The host's listeners would take a control's own events for the element's.
  root.addEventListener("input", (event) => event.stopPropagation());
  stage.canvas.addEventListener(
    "focus",
    () => stage.canvas.matches(":focus-visible") && showCursor(session.state.cursor),
  );
  stage.canvas.addEventListener("blur", () => session.update({ showsCursor: false, pointed: undefined }));
}
