// What each key does. Ours go no further than the element, or a slide deck or a site would turn its page on them.
import { hasRock } from "../engine/rocks.js";
import { offers } from "../model/controls.js";
import { stroke } from "../model/edits.js";
import type { Session } from "../model/session.js";
import { nearestOn } from "../model/squares.js";
import { isEditable } from "../model/state.js";
import { modeOf } from "../modes/index.js";
import type { Desk, Keys } from "../modes/mode.js";
import type { Square } from "../types.js";
import { isTyping, keyOf, wayOf } from "./keys.js";
import type { Stage } from "./stage.js";
import { travelling } from "./undo.js";

interface Commands {
  desk(): Desk;
  choose(square: Square): void;
}

export function listenToKeys(root: ShadowRoot, stage: Stage, session: Session, commands: Commands): void {
  function showCursor(cursor: Square): void {
    session.update({ cursor, pointed: cursor, showsCursor: true, news: "cursor" });
    stage.bringIntoView(cursor);
  }

  /** Keys for the board itself. The first press of one that acts on a hidden cursor only shows it. */
  function cursorActions(stride: number): Keys {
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
  function viewActions(): Keys {
    const { state } = session;
    const zoom = (factor: number): (() => void) | false => offers(state, "zoom") && (() => stage.zoom(factor));
    return {
      // A key that is ours in one mode must not turn the host's page in another.
      ",": false,
      ".": false,
      p: false,
      "+": zoom(2),
      "=": zoom(2),
      "-": zoom(0.5),
      0: offers(state, "zoom") && (() => stage.fit()),
      ...(state.isPresenting && {
        pagedown: () => session.setMode("search"),
        escape: () => session.update({ isPresenting: false }),
      }),
      ...modeOf(state).keys?.(commands.desk()),
    };
  }

  function actionsFor(event: KeyboardEvent, target: HTMLElement): Keys {
    const way = wayOf(event);
    if (way) return { [keyOf(event)]: travelling(commands.desk(), way) ?? false };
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
