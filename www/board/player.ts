// Time: plays the search step by step, or Gregory's hops. It asks for no frame while idle or out of view.
import { hopsOf } from "../engine.js";
import type { Session } from "../model/session.js";
import { modeOf } from "../model/settings.js";
import type { Stage } from "./stage.js";

/** In steps a second. */
export const SPEEDS = [0.5, 1, 2, 5, 20, 100, 1000, 50_000];
const HOPS_A_SECOND = 2.5;
const LONGEST_JOURNEY_SECONDS = 3.5;

export const welcomesMotion = (): boolean => !matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Player {
  speed = 2;
  isPlaying = false;
  readonly #session: Session;
  readonly #stage: Stage;
  readonly #onToggle: () => void;
  #frame = 0;
  #lastTime?: number;
  /** The part of a step that time has paid for and that has not been taken yet. */
  #owed = 0;

  constructor(session: Session, stage: Stage, onToggle: () => void) {
    this.#session = session;
    this.#stage = stage;
    this.#onToggle = onToggle;
  }

  play(): void {
    const session = this.#session;
    if (modeOf(session.state) === "path") {
      if (!hopsOf(session.study.path)) return;
      session.update({ leap: 0 });
    } else {
      session.setMode("search");
      if (session.state.step === session.study.lastStep(session.state.grain)) session.update({ step: 0 });
    }
    this.isPlaying = true;
    this.#owed = 0;
    this.#onToggle();
    this.wake();
  }

  pause(): void {
    if (!this.isPlaying) return;
    this.isPlaying = false;
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#session.update({ leap: undefined });
  }

  /** The search's play button. A screen reader hears where playback stops, but none of the steps on the way. */
  toggle(): void {
    if (this.isPlaying) this.seek(this.#session.state.step);
    else this.play();
  }

  autoplay(): void {
    if (welcomesMotion() && ["path", "search"].includes(modeOf(this.#session.state))) this.play();
  }

  hopIfWelcome(): void {
    if (welcomesMotion() && modeOf(this.#session.state) === "path") this.play();
  }

  /** Stops at a step. */
  seek(step: number): void {
    this.pause();
    this.#session.seek(step);
    this.#follow();
  }

  /** Carries on after the board has been out of view. */
  wake(): void {
    if (!this.isPlaying || this.#frame) return;
    this.#lastTime = undefined;
    this.#frame = requestAnimationFrame((time) => this.#tick(time));
  }

  #follow(): void {
    this.#stage.bringIntoView(this.#session.study.step(this.#session.state).current);
  }

  #tick(time: number): void {
    this.#frame = 0;
    if (!this.#stage.isInView) return;
    // A long gap, as after a spell in a background tab, must not skip the lesson.
    const seconds = Math.min(time - (this.#lastTime ?? time), 100) / 1000;
    this.#lastTime = time;
    this.#frame = requestAnimationFrame((next) => this.#tick(next));
    if (modeOf(this.#session.state) === "path") this.#hopOn(seconds);
    else this.#searchOn(seconds);
  }

  #hopOn(seconds: number): void {
    const hops = hopsOf(this.#session.study.path) ?? 0;
    const pace = Math.max(HOPS_A_SECOND, hops / LONGEST_JOURNEY_SECONDS);
    const leap = (this.#session.state.leap ?? 0) + seconds * pace;
    // He rests on the clover for half a second before he is back at the start.
    if (leap > hops + pace / 2) this.pause();
    else this.#session.update({ leap });
  }

  #searchOn(seconds: number): void {
    const { state, study } = this.#session;
    this.#owed += seconds * this.speed;
    const step = state.step + Math.floor(this.#owed);
    this.#owed %= 1;
    if (step >= study.lastStep(state.grain)) {
      this.seek(step);
    } else if (step > state.step) {
      this.#session.update({ step });
      if (this.speed <= 5) this.#follow();
    }
  }
}
