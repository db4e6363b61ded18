// One board's state over time, the study that goes with it, and what the user can do to it. No DOM.
import { checked, Study, type World } from "../engine.js";
import type { Grain, Square } from "../types.js";
import { clamp, type End, moveEnd, stroke } from "./edits.js";
import { type History, remember, travel } from "./history.js";
import { pickSquare } from "./predict.js";
import { hasRock } from "./rocks.js";
import { type Control, DEFAULTS, isStepping, type Mode, modeOf, type Settings } from "./settings.js";
import { type Change, FITTED, FRESH, initialState, type State, toMode, toWorld } from "./state.js";
import { answerWords, impasseWords, named, stepWords } from "./words.js";
import { same, sameWorld } from "./world.js";
import { hopTo } from "./you-hop.js";

interface Listener {
  /** The state has been replaced. */
  updated(before: State): void;
  /** The user has finished an edit. */
  edited(): void;
}

export class Session {
  state: State = initialState(DEFAULTS);
  readonly #listener: Listener;
  #study?: Study;
  /** The world before the edit that is under way. */
  #unedited?: World;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  get study(): Study {
    this.#study ??= new Study(this.state.world);
    return this.#study;
  }

  get isStudying(): boolean {
    return this.#study !== undefined;
  }

  /** Gives the wasm memory back. The study is made again if it is needed. */
  release(): void {
    this.#study?.free();
    this.#study = undefined;
  }

  has(control: Control): boolean {
    return this.state.controls.includes(control);
  }

  /** Whether the user may move Gregory and the clover by hand. In practice a click is an answer. */
  get isEditable(): boolean {
    return this.state.practice === "none" && (this.has("move") || this.has("edit"));
  }

  update(change: Change): void {
    const before = this.state;
    this.state = { ...before, ...change };
    if (this.state.world !== before.world) this.release();
    if (modeOf(this.state) === "predict" && this.state.grain !== "square") {
      this.state = { ...this.state, grain: "square", step: this.study.regrain(this.state, "square") };
    }
    if (isStepping(this.state) && this.state.step > 0) {
      this.state.step = Math.min(this.state.step, this.study.lastStep(this.state.grain));
    }
    this.#listener.updated(before);
  }

  /** Takes settings from outside. Replacing a world that the user has seen can be undone. */
  load(settings: Settings, isUndoable: boolean): void {
    const { state } = this;
    const isNew = !sameWorld(state.world, settings.world);
    const history = isNew && isUndoable ? remember(state.history, this.#unedited ?? state.world) : state.history;
    const keepsProgress = modeOf(state) === modeOf(settings) && state.step === settings.step;
    const moved = isNew ? toWorld(state, settings.world) : keepsProgress ? {} : FRESH;
    const tool = settings.controls.includes("edit") ? state.tool : "goal";
    const camera = !isNew && settings.controls.includes("zoom") ? state.camera : FITTED;
    this.#unedited = undefined;
    this.update({
      ...moved,
      ...settings,
      world: isNew ? settings.world : state.world,
      history,
      tool,
      camera,
      problem: "",
    });
  }

  /** Shows a world while a drag goes on. The whole drag is one edit, which `commit` ends. */
  preview(world: World): void {
    if (sameWorld(world, this.state.world)) return;
    this.#unedited ??= this.state.world;
    this.update({ ...toWorld(this.state, world), problem: "" });
  }

  commit(): void {
    const before = this.#unedited;
    this.#unedited = undefined;
    if (before && !sameWorld(before, this.state.world)) this.#finishEdit(remember(this.state.history, before));
  }

  abandon(): void {
    if (this.#unedited) this.preview(this.#unedited);
    this.#unedited = undefined;
  }

  edit(world: World): void {
    this.preview(world);
    this.commit();
  }

  /** An edit from typed numbers, which the engine may refuse. */
  tryEdit(change: (world: World) => World): void {
    try {
      this.edit(checked(change(this.state.world)));
      this.update({ problem: "" });
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.update({ problem: error.message });
    }
  }

  travel(way: keyof History): void {
    this.commit();
    const [history, world] = travel(this.state.history, this.state.world, way);
    if (world === this.state.world) return;
    this.update(toWorld(this.state, world));
    this.#finishEdit(history);
  }

  #finishEdit(history: History): void {
    const { world, practice } = this.state;
    const result =
      this.study.path.length > 0 ? `${answerWords(this.study)}.` : `impossible. ${impasseWords(this.study)}`;
    const spoken = `From ${named(world.start)} to ${named(world.goal)}: ${practice === "hop" ? "your turn." : result}`;
    this.update({ history, spoken, problem: "" });
    this.#listener.edited();
  }

  /** Applies a move in practice, and says its feedback aloud. */
  practise(move: (state: State, study: Study) => Change): void {
    const change = move(this.state, this.study);
    this.update({ ...change, spoken: change.feedback ?? this.state.spoken });
  }

  place(end: End, square: Square): void {
    if (hasRock(this.state.world, square)) this.update({ spoken: `A rock is on ${named(square)}.` });
    else this.edit(moveEnd(this.state.world, end, square));
  }

  /** A click, a tap or Enter on a square. */
  choose(square: Square): void {
    const { world, tool, practice } = this.state;
    if (practice !== "none")
      this.practise((state, study) => (practice === "hop" ? hopTo : pickSquare)(state, study, square));
    else if (!this.isEditable) return;
    else if (tool === "rock" || tool === "erase") this.edit(stroke(world, square, square, tool === "rock"));
    else if (tool === "start" || !same(square, world.start)) this.place(tool, square);
  }

  setMode(mode: Mode): void {
    this.update(toMode(mode));
  }

  setGrain(grain: Grain): void {
    this.update({ grain, step: this.study.regrain(this.state, grain) });
  }

  /** Goes to a step by hand, and says what it does. */
  seek(wanted: number): void {
    const { grain } = this.state;
    const step = clamp(wanted, 0, this.study.lastStep(grain));
    this.update({ ...FRESH, step, spoken: stepWords(this.state, this.study.step({ grain, step })) });
  }

  browse(forwards: boolean): void {
    const { route = this.study.path, place = 0 } = this.state.browsed ?? {};
    this.update({ browsed: { route: this.study.neighbourPath(route, forwards), place: place + (forwards ? 1 : -1) } });
  }
}
