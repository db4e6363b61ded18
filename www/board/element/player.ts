// Time: runs a mode's animation, and its long work in slices. It asks for nothing while idle or out of view.
import type { Session } from "../model/session.js";
import type { State } from "../model/state.js";
import { modeOf } from "../modes/index.js";

const MOVE_SECONDS = 1.1;

export const welcomesMotion = (): boolean => !matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Player {
  readonly #session: Session;
  readonly #isInView: () => boolean;
  #frame = 0;
  #lastTime?: number;
  #chore?: number;

  constructor(session: Session, isInView: () => boolean) {
    this.#session = session;
    this.#isInView = isInView;
  }

  /** Starts the mode's animation, if it has one. */
  play(): void {
    const { state, study } = this.#session;
    const change = modeOf(state).playback?.begin(state, study);
    if (change) this.#session.update(change);
  }

  /** Gregory shows his way, where that is all that playing does. */
  hop(): void {
    if (welcomesMotion() && modeOf(this.#session.state).playback?.followsEdits) this.play();
  }

  /** Lets the drawing move to its new form, where the mode has a way to. */
  moveFrom(before: State): void {
    const { state } = this.#session;
    const motion = modeOf(state).moveFrom?.(before, state);
    if (motion !== undefined && welcomesMotion()) this.#session.update({ isPlaying: false, motion });
  }

  /** To be called after any change of state, and when the board comes into view. */
  wake(): void {
    if (!this.#isInView()) return;
    const { state } = this.#session;
    if (state.isPlaying || state.motion !== undefined)
      this.#frame ||= requestAnimationFrame((time) => this.#tick(time));
    else this.#lastTime = undefined;
    if (modeOf(state).chore?.(state)) this.#chore ??= window.setTimeout(() => this.#doChore());
  }

  #doChore(): void {
    this.#chore = undefined;
    const { state } = this.#session;
    const slice = this.#isInView() && modeOf(state).chore?.(state);
    if (slice) slice(this.#session);
  }

  #tick(time: number): void {
    this.#frame = 0;
    if (!this.#isInView()) return;
    // A long gap, as after a spell in a background tab, must not skip the lesson.
    const seconds = Math.min(time - (this.#lastTime ?? time), 100) / 1000;
    this.#lastTime = time;
    const { state, study } = this.#session;
    if (state.isPlaying)
      this.#session.update(modeOf(state).playback?.advance(state, study, seconds) ?? { isPlaying: false });
    else if (state.motion !== undefined) {
      const motion = state.motion + seconds / MOVE_SECONDS;
      this.#session.update({ motion: motion < 1 ? motion : undefined });
    }
  }
}
