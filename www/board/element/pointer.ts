// Mouse, pen and touch on the canvas.

import { centreOf, type Layout, pieceSize, squareAt, windowOf } from "../draw/camera.js";
import { apart, between, isInside, type Point } from "../draw/shapes.js";
import { offers } from "../model/controls.js";
import { type End, moveEnd, stroke } from "../model/edits.js";
import type { Session } from "../model/session.js";
import { clamp, isOn, isSameSquare, nearestOn } from "../model/squares.js";
import { isEditable, isPainting } from "../model/state.js";
import { modeOf } from "../modes/index.js";
import { isSecondClick, notePress } from "../modes/second-click.js";
import type { Square } from "../types.js";
import type { Stage } from "./stage.js";

/** A click, unless it moves: then it drags the piece that it is on, or else pans. */
type Press = { kind: "press"; at: Point; time: number; square?: Square; piece?: End };
type Stroke = { kind: "paint"; last: Square; wasInView: boolean };
type Gesture = Press | Stroke | { kind: "drag"; piece: End } | { kind: "pan" };

/** How far a press may wander, in pixels, and still be a click. */
const SLOP = 5;
/** A finger that rests on a piece for this many milliseconds has picked it up. */
const HOLD = 250;

/** `choose` is told of each click on a square. */
export function listenToPointer(stage: Stage, session: Session, choose: (square: Square) => void): void {
  const { canvas } = stage;
  const pointers = new Map<number, Point>();
  let gesture: Gesture | undefined;
  /** The board that the gesture began on, where there are two. */
  let anchor: Point = [0, 0];

  function pieceUnder(point: Point): End | undefined {
    const layout = isEditable(session.state) && stage.layoutAt(point);
    if (!layout || stage.isOnLoupe(point)) return undefined;
    const gap = (end: End): number => apart(centreOf(layout, layout.puzzle[end]), point);
    const nearer = gap("start") <= gap("goal") ? "start" : "goal";
    // While painting, only a piece's own square picks it up, so that rocks can be laid beside it.
    const isNear = !isPainting(session.state) && gap(nearer) <= pieceSize(layout) / 2;
    return isNear || isSameSquare(stage.squareUnder(point), layout.puzzle[nearer]) ? nearer : undefined;
  }

  /** A stroke that leaves the view is cut at its edge, so no rock is laid unseen. */
  function paint(layout: Layout, point: Point, from?: Stroke): void {
    const [top, left, rows, cols] = windowOf(layout);
    const [row, col] = squareAt(layout, point);
    const last: Square = [clamp(row, top, top + rows - 1), clamp(col, left, left + cols - 1)];
    const wasInView = isInside(layout.frame, point);
    if (from && isSameSquare(from.last, last)) return;
    // Where squares are specks, a stroke covers enough of them to be seen. A click lays one rock.
    const spread = [layout.pitch[1], layout.pitch[0]].map((pitch) => (from ? Math.floor(1.5 / pitch) : 0));
    const isRock = session.state.tool === "rock";
    if (wasInView || from?.wasInView) session.preview(stroke(layout.puzzle, from?.last ?? last, last, isRock, spread));
    gesture = { kind: "paint", last, wasInView };
  }

  function drag(layout: Layout, piece: End, point: Point): void {
    const square = nearestOn(layout.puzzle, squareAt(layout, point));
    session.preview(moveEnd(layout.puzzle, piece, square));
    stage.bringIntoView(square);
  }

  function hover(point?: Point): void {
    const { state } = session;
    const square = point && stage.squareUnder(point);
    const shape = isPainting(state) ? "crosshair" : isEditable(state) || modeOf(state).question ? "pointer" : "";
    canvas.style.cursor = point && pieceUnder(point) ? "grab" : square ? shape : "";
    const isLooking = modeOf(state).onlyLooks && state.controls.length > 0;
    if (isLooking && `${square}` !== `${state.pointed}`) session.update({ pointed: square });
  }

  function pinchOrPan(id: number, from: Point, to: Point): void {
    const other = [...pointers].find(([otherId]) => otherId !== id)?.[1];
    if (!other) stage.move(1, from, to);
    else stage.move(apart(to, other) / (apart(from, other) || 1), between(from, other, 0.5), between(to, other, 0.5));
  }

  /** A finger that sets off up or down at once is scrolling the page, even if it started on a piece. */
  function movedPress(press: Press, event: PointerEvent, to: Point): Gesture {
    const isUpright = Math.abs(to[1] - press.at[1]) > Math.abs(to[0] - press.at[0]);
    const isScroll = event.pointerType === "touch" && isUpright && event.timeStamp - press.time < HOLD;
    if (press.piece && !isScroll) return { kind: "drag", piece: press.piece };
    return stage.isZoomed || !isSameSquare(press.square, stage.squareUnder(to)) ? { kind: "pan" } : press;
  }

  /** The second half of a double click or tap is no new click, wherever the first half fell. */
  function dropSecondClick(): void {
    if (gesture?.kind === "press") gesture = { ...gesture, square: undefined };
  }

  function release(event: PointerEvent): void {
    if (!pointers.delete(event.pointerId) || pointers.size > 0) return;
    const press = event.type === "pointerup" && gesture?.kind === "press" ? gesture : undefined;
    gesture = undefined;
    if (event.type === "pointercancel") session.abandon();
    else session.commit();
    // The square is the one that was pressed: the board may have moved or been resized since.
    if (press?.square && isOn(session.state.puzzle, press.square)) choose(press.square);
    else if (press && stage.isOnLoupe(press.at)) stage.enterLoupe();
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button > 1 || session.state.controls.length === 0) return;
    const at = stage.fromViewport(event);
    // A finger whose lifting we never heard of, as when the board was moved, must not make this a pinch.
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, at);
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    session.update({ showsCursor: false, pointed: event.pointerType === "touch" ? undefined : session.state.pointed });
    const [layout, piece] = [stage.layoutAt(at), pieceUnder(at)];
    anchor = at;
    if (pointers.size > 1 || event.button === 1 || event.shiftKey) {
      // The first finger of a pinch may have painted or dragged already.
      session.abandon();
      gesture = { kind: "pan" };
    } else if (layout && !piece && isPainting(session.state) && !stage.isOnLoupe(at)) paint(layout, at);
    else gesture = { kind: "press", at, time: event.timeStamp, square: stage.squareUnder(at), piece };
    if (notePress(event)) dropSecondClick();
  });

  canvas.addEventListener("pointermove", (event) => {
    // If the board is moved in the document during a drag, the end of its capture goes to the document.
    if (event.buttons === 0 && event.isTrusted) release(event);
    const [from, to] = [pointers.get(event.pointerId), stage.fromViewport(event)];
    if (!from || !gesture) return hover(to);
    pointers.set(event.pointerId, to);
    if (gesture.kind === "press" && apart(gesture.at, to) > SLOP) gesture = movedPress(gesture, event, to);
    const layout = stage.layoutAt(anchor);
    if (gesture.kind === "pan") pinchOrPan(event.pointerId, from, to);
    else if (layout && gesture.kind === "paint") paint(layout, to, gesture);
    else if (layout && gesture.kind === "drag") drag(layout, gesture.piece, to);
  });

  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const)
    canvas.addEventListener(type, release);
  // Only this event counts a mouse's clicks. After a tap it comes too late.
  canvas.addEventListener("mousedown", (event) => isSecondClick(event) && dropSecondClick());
  canvas.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && hover());
  canvas.addEventListener("contextmenu", (event) => gesture && event.preventDefault());

  // A finger scrolls the page unless it has something to do on the board.
  const holdTouch = (event: TouchEvent): void => {
    if (!gesture || !event.cancelable) return;
    const isPinch = pointers.size > 1 && offers(session.state, "zoom");
    if (gesture.kind === "drag" || gesture.kind === "paint" || isPinch || stage.isZoomed) event.preventDefault();
  };
  for (const type of ["touchstart", "touchmove"] as const) canvas.addEventListener(type, holdTouch, { passive: false });

  const zoomByWheel = (event: WheelEvent): void => {
    const isZoom = (event.ctrlKey || event.metaKey) && offers(session.state, "zoom");
    if (!isZoom || (stage.layoutAt()?.maxZoom ?? 1) === 1) return;
    event.preventDefault();
    stage.move(2 ** (-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY) / 60, 0.5)), stage.fromViewport(event));
  };
  canvas.addEventListener("wheel", zoomByWheel, { passive: false });
}
