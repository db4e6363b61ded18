// Boards that each make one point, as cards with a small picture.

import { html, render } from "lit/html.js";
import {
  initialState,
  PICTURE,
  paintPicture,
  readBoard,
  readFragment,
  readSettings,
  type Settings,
  type Texts,
} from "../../board/index.js";
import { adoptStyles, type Host, onLanguage } from "../common/index.js";
import styles from "./examples.css?raw";
import { type examples, pageText } from "./text.js";

type Name = keyof typeof examples;

const MAZE = `
...#.......#...
.#.#.#####.#.#.
.#...#...#...#.
.#####.#.#####.
.....#.#.....#.
####.#.#####.#.
...#...#...#...
.#.#####.#.###.
.#.......#.....`;

const LURE = `
.........
.#######.
S..#...#G
##.#.#.#.
##.#.#.#.
##...#...`;

/** Each is a fragment, or a maze with its settings. */
const EXAMPLES: Record<Name, string | [string, Texts]> = {
  sample1: "size=10x10&start=10,10&goal=1,1",
  sample2: "size=2x2&goal=1,2",
  sample3: "size=8x8&goal=1,2",
  waves: "size=9x9&goal=8,9&view=map",
  corner: "size=8x8&goal=2,2&view=paths",
  centre: "size=3x3&goal=2,2",
  maze: [MAZE, { view: "search", grain: "wave" }],
  camel: "size=8x8&start=4,4&goal=4,5&hop=1,3",
  oneWay: "size=5x5&start=3,2&goal=4,4&rocks=3,3&legs",
  greedy: [LURE, { search: "greedy", versus: "bfs", step: "last" }],
  astar: "size=12x12&search=astar&versus=bfs&step=last",
  late: "size=7x7&hop=grid&search=late-marking&versus=bfs&step=last",
};
const NAMES = Object.keys(EXAMPLES) as Name[];
const THUMBNAIL = { width: 240, height: 240, textScale: 1 };

function settingsOfExample(name: Name): Settings {
  const example = EXAMPLES[name];
  return typeof example === "string" ? readFragment(example) : readSettings(example[1], readBoard(example[0]).settings);
}

/** Gives the function that draws the cards. During an exercise they show no answers. */
export function mount(slot: HTMLElement, host: Host): () => void {
  adoptStyles(styles);
  let showsAnswers: boolean | undefined;

  function open(name: Name): void {
    const notice = () => {
      const { title, point } = pageText().examples[name];
      return html`<strong>${title}</strong> ${host.isPractising ? "" : point}`;
    };
    host.showPicked(settingsOfExample(name), notice);
    host.scrollToBoard();
  }

  function card(name: Name) {
    const { title, point } = pageText().examples[name];
    return html`<button @click=${() => open(name)}>
      <canvas aria-hidden="true"></canvas>
      <strong .textContent=${title}></strong> <span class="quiet" .textContent=${showsAnswers ? point : ""}></span>
    </button>`;
  }

  function draw(): void {
    if (slot.parentElement?.hidden) return;
    showsAnswers = !host.isPractising;
    render(NAMES.map(card), slot);
    const request = { ...host.board[PICTURE](), ...THUMBNAIL, isBare: true };
    for (const [index, canvas] of slot.querySelectorAll("canvas").entries()) {
      const settings = settingsOfExample(NAMES[index]);
      const state = initialState({ ...settings, versus: "none", view: showsAnswers ? settings.view : "board" });
      paintPicture(canvas, { ...request, state }, 1);
    }
  }

  host.onChange(() => showsAnswers !== undefined && showsAnswers === host.isPractising && draw());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", draw);
  onLanguage(draw);
  return draw;
}
