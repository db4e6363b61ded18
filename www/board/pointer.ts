// Mouse, pen and touch on the canvas.
import { centreOf, isInside, pieceSize, squareAt, windowOf } from "../draw/camera.js";
import { apart, between, type Point } from "../draw/shapes.js";
import { clamp, type End, moveEnd, nearestOn, stroke } from "../model/edits.js";
import type { Session } from "../model/session.js";
import { modeOf } from "../model/settings.js";
import { same } from "../model/world.js";
import type { Square } from "../types.js";
import type { Player } from "./player.js";
import type { Stage } from "./stage.js";

type Gesture =
  /** A click, unless it moves: then it drags the piece that it is on, or else pans. */
  | { kind: "press"; at: Point; piece?: End }
  | { kind: "drag"; piece: End }
  | { kind: "paint"; last: Square; wasInView: boolean }
  | { kind: "pan" };

/** How far a press may wander, in pixels, and still be a click. */
const SLOP = 5;

export function listenToPointer(stage: Stage, session: Session, player: Player): void {
  const { canvas } = stage;
  const pointers = new Map<number, Point>();
  let gesture: Gesture | undefined;

  const isPainting = (): boolean => session.isEditable && ["rock", "erase"].includes(session.state.tool);
  const isZoomed = (): boolean => stage.layout().zoom > 1;

  function squareUnder(point: Point): Square | undefined {
    const layout = stage.layout();
    return isInside(layout.frame, point) ? nearestOn(layout.world, squareAt(layout, point)) : undefined;
  }

  function pieceUnder(point: Point): End | undefined {
    if (!session.isEditable) return undefined;
    const layout = stage.layout();
    const gap = (end: End): number => apart(centreOf(layout, layout.world[end]), point);
    const nearer = gap("start") <= gap("goal") ? "start" : "goal";
    // While painting, only a piece's own square picks it up, so that rocks can be laid beside it.
    const isHit =
      same(squareUnder(point), layout.world[nearer]) || (!isPainting() && gap(nearer) <= pieceSize(layout) / 2);
    return isHit ? nearer : undefined;
  }

  /** A stroke that leaves the view is cut at its edge, so no rock is laid unseen. */
  function paint(point: Point, from?: { last: Square; wasInView: boolean }): void {
    const layout = stage.layout();
    const [top, left, rows, cols] = windowOf(layout);
    const [row, col] = squareAt(layout, point);
    const last: Square = [clamp(row, top, top + rows - 1), clamp(col, left, left + cols - 1)];
    const wasInView = isInside(layout.frame, point);
    // Where squares are specks, the brush covers enough of them to be seen.
    const spread = Math.floor(1.5 / layout.cell);
    if (wasInView || from?.wasInView) {
      session.preview(stroke(layout.world, from?.last ?? last, last, session.state.tool === "rock", spread));
    }
    gesture = { kind: "paint", last, wasInView };
  }

  function hover(point?: Point): void {
    const piece = point && pieceUnder(point);
    const square = point && squareUnder(point);
    const isActive = session.isEditable || session.state.practice !== "none";
    canvas.style.cursor = piece ? "grab" : square && isActive ? (isPainting() ? "crosshair" : "pointer") : "";
    const { pointed } = session.state;
    if (modeOf(session.state) === "map" && `${square}` !== `${pointed}`) session.update({ pointed: square });
  }

  function pinchOrPan(id: number, from: Point, to: Point): void {
    const other = [...pointers].find(([otherId]) => otherId !== id)?.[1];
    if (!other) stage.move(1, from, to);
    else stage.move(apart(to, other) / (apart(from, other) || 1), between(from, other, 0.5), between(to, other, 0.5));
  }

  function release(event: PointerEvent): void {
    if (!pointers.delete(event.pointerId) || pointers.size > 0) return;
    const square = event.type === "pointerup" && gesture?.kind === "press" && squareUnder(gesture.at);
    gesture = undefined;
    session.commit();
    if (!square) return;
    const { state } = session;
    session.update({ cursor: square, pointed: square });
    if (same(square, state.world.start) && state.tool === "goal" && session.isEditable) player.hopIfWelcome();
    session.choose(square);
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button > 1 || session.state.controls.length === 0) return;
    const at = stage.fromViewport(event);
    // A finger whose lifting we never heard of, as when the board was moved, must not make this a pinch.
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, at);
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    session.update({ showsCursor: false });
    const piece = pieceUnder(at);
    if (pointers.size > 1 || event.button === 1 || event.shiftKey) {
      // The first finger of a pinch may have painted already.
      if (gesture?.kind === "paint") session.abandon();
      gesture = { kind: "pan" };
    } else if (!piece && isPainting()) paint(at);
    else gesture = { kind: "press", at, piece };
  });

  canvas.addEventListener("pointermove", (event) => {
    // If the board is moved in the document during a drag, the end of its capture goes to the document.
    if (event.buttons === 0 && event.isTrusted) release(event);
    const [from, to] = [pointers.get(event.pointerId), stage.fromViewport(event)];
    if (!from || !gesture) return hover(to);
    pointers.set(event.pointerId, to);
    if (gesture.kind === "press" && apart(gesture.at, to) > SLOP) {
      if (gesture.piece) gesture = { kind: "drag", piece: gesture.piece };
      else if (isZoomed() || !same(squareUnder(gesture.at), squareUnder(to))) gesture = { kind: "pan" };
    }
    if (gesture.kind === "pan") pinchOrPan(event.pointerId, from, to);
    else if (gesture.kind === "paint") paint(to, gesture);
    else if (gesture.kind === "drag") {
      const { world } = session.state;
      session.preview(moveEnd(world, gesture.piece, nearestOn(world, squareAt(stage.layout(), to))));
    }
  });

  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const)
    canvas.addEventListener(type, release);
  canvas.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && hover());

  // A finger scrolls the page unless it has something to do on the board.
  const holdTouch = (event: TouchEvent): void => {
    if (!gesture || !event.cancelable) return;
    const isOurs = gesture.kind === "press" ? gesture.piece : gesture.kind !== "pan";
    if (isOurs || isZoomed() || (pointers.size > 1 && session.has("zoom"))) event.preventDefault();
  };
  canvas.addEventListener("touchstart", holdTouch, { passive: false });
  canvas.addEventListener("touchmove", holdTouch, { passive: false });

  canvas.addEventListener(
    "wheel",
    (event) => {
      if (!(event.ctrlKey || event.metaKey) || !session.has("zoom") || stage.layout().maxZoom === 1) return;
      event.preventDefault();
      stage.move(
        2 ** (-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY) / 60, 0.5)),
        stage.fromViewport(event),
      );
    },
    { passive: false },
  );
}
