// Joins the element's parts: input changes the session, and each change is shown and announced.

import { render } from "lit/html.js";
import { startEngine } from "../engine/start.js";
import { Attributes } from "../model/attributes.js";
import { stroke } from "../model/edits.js";
import type { Way } from "../model/history.js";
import { resume } from "../model/series.js";
import { Session } from "../model/session.js";
import { type Settings, type Texts, uses } from "../model/settings.js";
import { isSameSquare } from "../model/squares.js";
import { isEditable, isPainting, type State } from "../model/state.js";
import { modeOf } from "../modes/index.js";
import type { Desk } from "../modes/mode.js";
import type { PictureRequest } from "../modes/picture.js";
import type { BoardText } from "../text/english.js";
import { boardTextFor, Refusal, type Sentence } from "../text/languages.js";
import type { Finish, Square } from "../types.js";
import { blockedView, describeCanvas, frameView } from "./frame.js";
import { listenToKeys } from "./keyboard.js";
import { nearestLanguage, watchLanguage } from "./language.js";
import { Player, welcomesMotion } from "./player.js";
import { listenToPointer } from "./pointer.js";
import { listenToFullScreen, showPresenting } from "./presenting.js";
import { claimShelf } from "./shelf.js";
import { Stage } from "./stage.js";
import { sheetFor } from "./styles.js";
import { visitType } from "./tab-storage.js";
import { paletteOf } from "./theme.js";
import { travelling } from "./undo.js";

const VIEW_SETTINGS: (keyof Settings)[] = ["view", "practice", "search", "versus", "grain", "step", "code", "layout"];

export class Controller {
  readonly player: Player;
  readonly #host: HTMLElement;
  readonly #root: ShadowRoot;
  readonly #session = new Session({
    updated: (before) => this.#updated(before),
    edited: () => this.#edited(),
    moved: (finish) => this.#moved(finish),
  });
  readonly #stage = new Stage(
    this.#session,
    () => this.#desk,
    () => this.#requestRender(),
  );
  /** The notebook that the tab keeps. A host that sets `work` gives the session another, and keeps that itself. */
  readonly #ownNotebook = this.#session.notebook;
  readonly #attributes = new Attributes();
  #connection?: AbortController;
  #hasUnreadAttributes = true;
  #isRenderDue = false;
  /** Until then, a board that is replaced is one that the user has never seen. */
  #hasRendered = false;

  constructor(host: HTMLElement) {
    this.#host = host;
    this.#root = host.attachShadow({ mode: "open" });
    this.player = new Player(this.#session, () => this.#stage.isInView);
    const choose = (square: Square): void => this.#choose(square);
    listenToPointer(this.#stage, this.#session, choose);
    listenToKeys(this.#root, this.#stage, this.#session, { choose, desk: () => this.#desk });
    listenToFullScreen(this.#root, this.#session);
  }

  connect(): void {
    this.#connection = new AbortController();
    this.#root.adoptedStyleSheets = [sheetFor(this.#host.ownerDocument)];
    this.#ownNotebook.shelf = claimShelf(this.#host, this.#connection.signal);
    this.#stage.connect(this.#connection.signal);
    watchLanguage(this.#host, () => this.#requestRender(), this.#connection.signal);
    this.#requestRender();
  }

  disconnect(): void {
    this.#connection?.abort();
    this.#session.release();
  }

  noteAttribute(name: keyof Texts, text: string | null): void {
    this.#attributes.note(name, text);
    this.#hasUnreadAttributes = true;
    this.#requestRender();
  }

  get state(): State {
    this.#readAttributes();
    return this.#session.state;
  }

  /** Lends the session to a script. Off the page, nothing else would free its study. */
  use<Result>(act: (session: Session) => Result): Result {
    this.#readAttributes();
    const result = act(this.#session);
    if (!this.#host.isConnected) this.#session.release();
    return result;
  }

  renderedStage(): Stage {
    this.#render();
    return this.#stage;
  }

  load(settings: Settings): void {
    const before = this.#session.state;
    this.#session.load(settings, this.#hasRendered);
    this.#attributes.dropPending();
    const isNew = !before.autoplay || this.#session.state.puzzle !== before.puzzle;
    if (settings.autoplay && isNew && welcomesMotion()) this.player.play();
  }

  /** A host's bad input becomes a message in the element. */
  showingProblems(attempt: () => void, source?: "link"): void {
    this.#readAttributes();
    try {
      attempt();
    } catch (error) {
      const reason: Sentence = error instanceof Refusal ? error.sentence : () => (error as Error).message;
      const problem: Sentence = source ? (text) => text.refusal.brokenLink(reason(text)) : reason;
      this.#session.update({ problem, isBroken: true, isPlaying: false, motion: undefined });
    }
  }

  travel(way: Way): void {
    this.use(() => travelling(this.#desk, way)?.());
  }

  get grade(): Finish | undefined {
    return this.use(({ state }) => modeOf(state).grade?.(this.#desk));
  }

  /** It has the size that it has on the screen, which is what decides how much it shows. */
  pictureRequest(): PictureRequest {
    const { canvas, pane } = this.renderedStage();
    const state = { ...this.state, pointed: undefined, isPlaying: false, motion: undefined };
    const size = { width: pane.box.width, height: pane.box.height, textScale: pane.textScale };
    return { state, text: this.#text, palette: paletteOf(canvas, false), ...size };
  }

  get #text(): BoardText {
    return boardTextFor(this.#session.state.lang || nearestLanguage(this.#host));
  }

  get #desk(): Desk {
    const session = this.#session;
    return { session, state: session.state, study: session.study, text: this.#text };
  }

  #readAttributes(): void {
    if (!this.#hasUnreadAttributes) return;
    this.#hasUnreadAttributes = false;
    this.showingProblems(() => this.load(this.#attributes.read(this.#session.state)));
  }

  #fire(type: string, detail?: object): void {
    this.#host.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
  }

  #choose(square: Square): void {
    const session = this.#session;
    const mode = modeOf(session.state);
    session.update({ cursor: square, problem: undefined, isBroken: false });
    const { state } = session;
    if (isPainting(state)) session.edit(stroke(state.puzzle, square, square, state.tool === "rock"));
    else mode.click(this.#desk, square);
    if (isEditable(state) && isSameSquare(square, state.puzzle.start)) this.player.hop();
    this.#fire("pick", { square: [...square] });
  }

  #updated(before: State): void {
    const { state } = this.#session;
    const changed = (Object.keys(state) as (keyof State)[]).filter((name) => state[name] !== before[name]);
    this.player.wake();
    if (changed.every((name) => name === "motion")) {
      // A frame of an animation changes only the canvas, and the time between two steps changes nothing.
      if (!(state.isPlaying && uses(state, "step"))) this.#stage.requestPaint();
      return;
    }
    this.#requestRender();
    if (VIEW_SETTINGS.some((name) => changed.includes(name))) queueMicrotask(() => this.#fire("viewchange"));
    if (changed.includes("isPresenting")) showPresenting(this.#root, state.isPresenting);
    if (changed.includes("work") && state.news === "feedback") this.#followMove(before);
    if (changed.includes("step") && state.puzzle === before.puzzle && (!state.isPlaying || state.speed !== "fast"))
      this.#follow();
    if (this.#hasRendered) this.player.moveFrom(before);
  }

  #followMove(before: State): void {
    if (`${this.#subjectOf(before)}` !== `${this.#subjectOf(this.#session.state)}`) this.#follow();
  }

  #moved(finish?: Finish): void {
    queueMicrotask(() => {
      this.#fire("move");
      if (finish) this.#fire("finish", finish);
    });
  }

  #subjectOf(state: State): Square | undefined {
    return modeOf(state).subject({ ...this.#desk, state });
  }

  #follow(): void {
    if (this.#stage.isZoomed) this.#stage.bringIntoView(this.#subjectOf(this.#session.state));
  }

  #edited(): void {
    this.player.hop();
    this.#fire("change");
  }

  #requestRender(): void {
    if (this.#isRenderDue) return;
    this.#isRenderDue = true;
    queueMicrotask(() => this.#render());
  }

  #render(): void {
    if (!this.#isRenderDue) return;
    this.#readAttributes();
    // A link that is followed gives the board that it names, whatever the student went on to last time.
    if (!this.#hasRendered) resume(this.#session, visitType() !== "navigate");
    this.#isRenderDue = false;
    if (!this.#host.isConnected) {
      this.#session.release();
      return;
    }
    try {
      startEngine();
    } catch {
      render(blockedView(this.#text), this.#root);
      return;
    }
    const frame = { ...this.#desk, stage: this.#stage };
    render(frameView(frame), this.#root);
    describeCanvas(frame);
    this.#hasRendered = true;
    // reveal.js looks for this on the element that it sees, and would turn a drag into a change of slide.
    this.#host.toggleAttribute("data-prevent-swipe", frame.state.controls.length > 0);
    if (this.#stage.isInView) showMarkedLine(this.#root);
    this.#stage.requestPaint();
    this.player.wake();
  }
}

/** Where the listing has too little room, it scrolls to its marked line. Nothing else scrolls. */
function showMarkedLine(root: ShadowRoot): void {
  const line = root.querySelector<HTMLElement>(".code [aria-current]");
  const list = line?.parentElement;
  if (!line || !list) return;
  const isInSight =
    line.offsetTop >= list.scrollTop && line.offsetTop + line.offsetHeight <= list.scrollTop + list.clientHeight;
  if (!isInSight) list.scrollTop = line.offsetTop - (list.clientHeight - line.offsetHeight) / 2;
}
