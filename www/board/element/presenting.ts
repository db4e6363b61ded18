// Presenting: the style sheet fills the window, and this asks for the whole screen too.
import type { Session } from "../model/session.js";

/** Where the screen is refused, as on an iPhone or in most iframes, the window has to do. */
export function showPresenting(root: ShadowRoot, isPresenting: boolean): void {
  if (isPresenting)
    root
      .querySelector(".shell")
      ?.requestFullscreen?.()
      .catch(() => undefined);
  else if (root.fullscreenElement) root.ownerDocument.exitFullscreen();
}

export function listenToFullScreen(root: ShadowRoot, session: Session): void {
  root.addEventListener("fullscreenchange", () => root.fullscreenElement || session.update({ isPresenting: false }));
}
