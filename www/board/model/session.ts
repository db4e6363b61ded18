// One board's state over time, the study that goes with it, and what the user can do to it. No DOM.
import { check, listed, type PackedPuzzle } from "../engine/puzzle.js";
import { hasRock } from "../engine/rocks.js";
import { Study } from "../engine/study.js";
import { Refusal, type Sentence } from "../text/languages.js";
import type { Finish, Square } from "../types.js";
import { offers } from "./controls.js";
import { type End, moveEnd } from "./edits.js";
import { remember, travel, type Way } from "./history.js";
import { lastStepOf, withinSteps } from "./moments.js";
import { exerciseKey, Notebook } from "./notebook.js";
import { isSamePuzzle } from "./puzzle.js";
import { DEFAULTS, type ModeName, modeNameOf, type Settings, settingsOf } from "./settings.js";
import { clamp, squareName } from "./squares.js";
import {
  type Change,
  FITTED,
  FRESH,
  initialState,
  type Snapshot,
  type State,
  snapshotOf,
  toMode,
  toPuzzle,
} from "./state.js";
import type { Work } from "./work.js";

interface Listener {
  /** The state has been replaced. */
  updated(before: State): void;
  /** The user has finished an edit. */
  edited(): void;
  /** The student has made a move, which may have ended the exercise. */
  moved(finish?: Finish): void;
}

/** A study keeps every search that it has run, and on the largest board there is room for those of one mode. */
const searchesNeeded = (state: State): string => `${[modeNameOf(state), state.search, state.versus]}`;

export class Session {
  state: State = initialState(DEFAULTS);
  notebook = new Notebook();
  readonly #listener: Listener;
  #study?: Study;
  /** How things stood before the edit that is under way. */
  #unedited?: Snapshot;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  get study(): Study {
    this.#study ??= new Study(this.state.puzzle);
    return this.#study;
  }

  /** Gives the wasm memory back. The study is made again if it is needed. */
  release(): void {
    this.#study?.free();
    this.#study = undefined;
  }

  update(change: Change): void {
    const before = this.state;
    this.state = { ...before, ...change };
    if (this.state.puzzle !== before.puzzle || searchesNeeded(this.state) !== searchesNeeded(before)) this.release();
    this.state = withinSteps(this.state, () => this.study);
    if (this.state.puzzle !== before.puzzle || exerciseKey(this.state) !== exerciseKey(before))
      this.state = { ...this.state, work: this.notebook.workOn(this.state) };
    this.#listener.updated(before);
  }

  /** Takes settings from outside. Replacing a puzzle that the user has seen can be undone. */
  load(settings: Settings, isUndoable: boolean): void {
    const { state } = this;
    const isNew = !isSamePuzzle(state.puzzle, settings.puzzle);
    const isSameView = modeNameOf(state) === modeNameOf(settings) && state.step === settings.step;
    const before = this.#unedited ?? snapshotOf(state);
    this.#unedited = undefined;
    this.update({
      ...(isNew ? toPuzzle(state, settings.puzzle) : isSameView ? { problem: undefined, isBroken: false } : FRESH),
      ...settingsOf(settings),
      puzzle: isNew ? settings.puzzle : state.puzzle,
      history: isNew && isUndoable ? remember(state.history, before) : state.history,
      tool: offers(settings, "edit") ? state.tool : "goal",
      camera: !isNew && offers(settings, "zoom") ? state.camera : FITTED,
    });
  }

  /** Shows a puzzle while a drag goes on. The whole drag is one edit, which `commit` ends. */
  preview(puzzle: PackedPuzzle): void {
    if (isSamePuzzle(puzzle, this.state.puzzle)) return;
    this.#unedited ??= snapshotOf(this.state);
    this.update(toPuzzle(this.state, puzzle));
  }

  commit(): void {
    const before = this.#unedited;
    if (!before || isSamePuzzle(before.puzzle, this.state.puzzle)) {
      this.abandon();
      return;
    }
    this.#unedited = undefined;
    this.update({ history: remember(this.state.history, before), news: "edit" });
    this.#listener.edited();
  }

  /** Leaves things as they were before the drag. */
  abandon(): void {
    const before = this.#unedited;
    this.#unedited = undefined;
    if (before) this.update({ ...toPuzzle(this.state, before.puzzle), ...before });
  }

  edit(puzzle: PackedPuzzle): void {
    this.preview(puzzle);
    this.commit();
  }

  /** An edit from typed numbers, which may be refused. */
  tryEdit(change: (puzzle: PackedPuzzle) => PackedPuzzle): void {
    try {
      const puzzle = change(this.state.puzzle);
      check(listed(puzzle));
      this.update({ problem: undefined, isBroken: false });
      this.edit(puzzle);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.update({ problem: error.sentence });
    }
  }

  place(end: End, square: Square): void {
    const name = squareName(this.state, square);
    if (hasRock(this.state.puzzle, square))
      this.update({ feedback: (text) => text.edit.rockThere(name), news: "feedback" });
    else this.edit(moveEnd(this.state.puzzle, end, square));
  }

  travel(way: Way): void {
    this.commit();
    const [history, snapshot] = travel(this.state.history, snapshotOf(this.state), way) ?? [];
    if (!snapshot) return;
    this.update({ ...toPuzzle(this.state, snapshot.puzzle), ...snapshot, history, news: "edit" });
    this.#listener.edited();
  }

  /** Keeps the work that a move has led to. */
  record(work: Work, feedback?: Sentence, finish?: Finish): void {
    this.notebook.write(this.state, work);
    this.update({ work, feedback, own: undefined, news: "feedback" });
    this.#listener.moved(finish);
  }

  /** Goes on to a board that the student has asked for. It is no edit, so Undo does not lead back from it. */
  turnTo(change: Change): void {
    this.update({ ...change, news: "edit" });
    this.#listener.edited();
    this.#listener.moved();
  }

  /** Choosing the present mode again changes nothing. */
  setMode(mode: ModeName): void {
    if (mode !== modeNameOf(this.state) || this.state.isBroken) this.update(toMode(this.state, mode));
  }

  /** Stops at a step. */
  seek(wanted: number): void {
    const step = clamp(wanted, 0, lastStepOf(this.state, this.study));
    this.update({ ...FRESH, inspected: this.state.inspected, step, news: "step" });
  }

  pause(): void {
    if (this.state.isPlaying) this.update({ isPlaying: false, motion: undefined });
  }
}
