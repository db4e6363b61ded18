// Counts shortest paths in slices, so that a huge count never holds up drawing or input.
import type { World } from "../engine.js";
import type { Session } from "../model/session.js";
import { modeOf } from "../model/settings.js";

const SQUARES_A_SLICE = 20_000;

export class PathCount {
  readonly #session: Session;
  readonly #onDone: () => void;
  #known?: { world: World; count: bigint };
  #isWaiting = false;

  constructor(session: Session, onDone: () => void) {
    this.#session = session;
    this.#onDone = onDone;
  }

  /** The count, if one more slice completes it. If not, counting goes on until `onDone` is called. */
  advance(): bigint | undefined {
    const { state, study } = this.#session;
    if (this.#known?.world === state.world) return this.#known.count;
    if (this.#isWaiting) return undefined;
    const count = study.countOn(SQUARES_A_SLICE);
    if (count !== undefined) {
      this.#known = { world: state.world, count };
      return count;
    }
    this.#isWaiting = true;
    setTimeout(() => this.#countOn());
    return undefined;
  }

  #countOn(): void {
    this.#isWaiting = false;
    // It is given up when the view changes, or the study is dropped by an edit or by removal.
    if (modeOf(this.#session.state) === "paths" && this.#session.isStudying && this.advance() === undefined) return;
    this.#onDone();
  }
}
