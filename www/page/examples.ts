// Boards that each make one point.
import { html, render } from "lit/html.js";
import type { Host } from "./host.js";

const MAZE = [
  "...#.......#...",
  ".#.#.#####.#.#.",
  ".#...#...#...#.",
  ".#####.#.#####.",
  ".....#.#.....#.",
  "####.#.#####.#.",
  "...#...#...#...",
  ".#.#####.#.###.",
  ".#.......#.....",
];
const mazeRocks = MAZE.flatMap((line, row) =>
  [...line].flatMap((mark, col) => (mark === "#" ? `${row + 1},${col + 1}` : [])),
);

const EXAMPLES: [title: string, fragment: string, point: string][] = [
  [
    "Corner to corner",
    "size=10x10&start=10,10&goal=1,1&view=map",
    "The search spreads in waves, each one hop farther out. The clover is in wave 6, so no path is shorter.",
  ],
  ["No room to hop", "size=2x2&start=1,1&goal=1,2", "Every hop would leave the board, so the queue runs dry at once."],
  [
    "Next door is three hops",
    "size=8x8&start=1,1&goal=1,2",
    "Near on the board is not near in hops. Each hop changes colour, so it takes an odd number.",
  ],
  [
    "The corner costs four",
    "size=8x8&start=1,1&goal=2,2&view=paths",
    "A diagonal step takes two hops anywhere else, but here both such routes leave the board.",
  ],
  [
    "The centre of 3 × 3",
    "size=3x3&start=1,1&goal=2,2",
    "Gregory can tour the eight outer squares, but no hop lands in the middle.",
  ],
  [
    "A maze",
    `size=9x15&start=1,1&goal=9,15&hop=0,1&rocks=${mazeRocks.join("+")}&view=search&grain=wave`,
    "With ordinary steps, the same search solves a maze. Press play and watch it try every passage at once.",
  ],
  [
    "The camel keeps its colour",
    "size=8x8&start=4,4&goal=4,5&hop=1,3",
    "A 1,3 hop always lands on the colour that it left, so half the board is out of reach.",
  ],
  [
    "A one-way hop",
    "size=5x5&start=3,2&goal=4,4&rocks=3,3&legs",
    "The rock blocks Gregory's leg, so he goes round. From the clover back to his square nothing is in the way, and it is one hop.",
  ],
];

export function mountExamples(slot: HTMLElement, host: Host): void {
  const card = ([title, fragment, point]: (typeof EXAMPLES)[number]) => {
    const open = (): void => {
      host.show(fragment, html`<span><strong>${title}.</strong> ${point}</span>`);
      host.scrollToBoard();
    };
    return html`<button @click=${open}><strong>${title}</strong> <span class="quiet">${point}</span></button>`;
  };
  render(EXAMPLES.map(card), slot);
}
