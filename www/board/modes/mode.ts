// What a mode is: its words, its drawing, its panel, and what a click does there.
import type { Layout, Pane } from "../draw/camera.js";
import type { Palette } from "../draw/palette.js";
import type { Layer, Point } from "../draw/shapes.js";
import type { FlatPath } from "../engine/flat.js";
import type { Study } from "../engine/study.js";
import type { Session } from "../model/session.js";
import type { ModeName, Settings } from "../model/settings.js";
import type { Change, State } from "../model/state.js";
import type { BoardText } from "../text/english.js";
import type { Sentence } from "../text/languages.js";
import type { Finish, Square } from "../types.js";
import type { Markup } from "./widgets.js";

/** All that is needed to show a board. Nothing that is given one may change it. */
export type Sight = { state: State; study: Study; text: BoardText };
/** A panel also has the session, for its buttons to act on. */
export type Desk = Sight & { session: Session };

/** Where a mode puts the squares in a pane. */
export interface Arrangement {
  /** The boards that can be pointed at and zoomed, of which a graph has none. */
  layouts: Layout[];
  /** A magnified part of the first board. */
  loupe?: Layout;
  /** For a mode with no board: where a square is, how large, and which is under a point. */
  vertices?: { centreOf(square: Square): Point; size: number; squareAt(point: Point): Square | undefined };
  layers(palette: Palette): Layer[];
}

export type Swatch = { label: string; colour: keyof Palette; edge?: "dashed" | "bold" | "line" };

export type Journey = { path: FlatPath; caption: string };

/** What each key does, by its name in lower case. One that is `false` does nothing, but is kept from the host too. */
export type Keys = Partial<Record<string, (() => void) | false>>;

export interface Mode {
  tab?: keyof BoardText["frame"]["tabs"];
  /** How much of the frame its panel needs with these controls, as a class of `frame.css`, if it is more than usual. */
  room?(state: State): "stepping" | "practising" | false;
  /** Why it cannot be had on this board, if it cannot. */
  obstacle?(settings: Settings): Sentence | false;
  /** What the student is asked. It stands in place of the prompt, and a click is an answer. */
  question?(sight: Sight): string;
  /** What a screen reader hears of a step or of a reply, where the mode has more to say than the reply itself. */
  speech?(sight: Sight): string | false;
  keys?(desk: Desk): Keys;
  /** The next slice of some long work, while there is any. */
  chore?(state: State): ((session: Session) => void) | false;
  /** How many times its width a picture is high, where that does not follow from the board. */
  pictureShape?: number;
  /** The large line: the answer, or what stands for it. */
  headline(sight: Sight): string;
  /** The line under the board. Without one, a click moves a piece and the line says so. */
  prompt?(sight: Sight): string;
  /** The lines under a picture. */
  caption(sight: Sight): string[];
  /** What the colours mean. */
  key?(sight: Sight): Swatch[];
  /** What a screen reader hears of a square, beside the pieces and rocks. */
  describe?(sight: Sight, square: Square): (string | false)[];
  /** Where Gregory is, in a mode that lets him leave the start. */
  standing?(sight: Sight): Square;
  arrange(sight: Sight, pane: Pane): Arrangement;
  /** The square that a zoomed view keeps in sight. */
  subject(sight: Sight): Square | undefined;
  panel(desk: Desk): Markup;
  /** A click, a tap or Enter on a square. */
  click(desk: Desk, square: Square): void;
  /** Whether a click, or merely pointing, looks at a square and changes nothing. */
  onlyLooks?: boolean;
  /** What takes back the mode's own last move, if there is one. */
  undo?(desk: Desk): (() => void) | undefined;
  /** For a mode that has something to ask before the user goes to another. */
  leave?(desk: Desk, wanted: ModeName): void;
  /** How an exercise came out, once it has ended. */
  grade?(sight: Sight): Finish | undefined;
  /** The path that it shows and what is said of that, where it is not simply the answer. */
  journey?(sight: Sight): Journey;
  /** Where `motion` starts, if the drawing is to move from how it was to how it is. It ends at 1. */
  moveFrom?(before: State, state: State): number | undefined;
  /** The change that starts the mode's animation, and the change after it has run for so many seconds more. */
  playback?: {
    /** Whether it starts by itself after an edit. */
    followsEdits?: boolean;
    begin(state: State, study: Study): Change;
    advance(state: State, study: Study, seconds: number): Change;
  };
}
