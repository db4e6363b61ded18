// The search as pseudocode or as a real program, with the line of the present step marked.

import { html, nothing } from "lit/html.js";
import type { Phase, Step } from "../../engine/steps.js";
import type { BoardText } from "../../text/english.js";
import type { Desk, Sight } from "../mode.js";
import { button, download, type Markup, when } from "../widgets.js";
import java from "./listings/Main.java?raw";
import cpp from "./listings/solution.cpp?raw";
import python from "./listings/solution.py?raw";

/** The lines of the pseudocode in order, and how deeply each is indented. */
const DEPTHS = {
  start: 0,
  loop: 0,
  take: 1,
  afterTake: 1,
  goal: 1,
  hops: 1,
  skip: 2,
  mark: 2,
  distance: 2,
  add: 2,
  none: 0,
};
type Line = keyof typeof DEPTHS;
type Row = { text: string; depth: number; line?: Line; differs?: boolean };

const LINE_OF_PHASE: Record<Exclude<Phase, "Try">, Line> = {
  Start: "start",
  Wave: "loop",
  Take: "take",
  Expand: "hops",
  Found: "goal",
  Walk: "goal",
  Exhausted: "none",
  GaveUp: "loop",
};

/** The programs never see a hop that the board refuses: their loop over the hops leaves it out. */
function lineOf({ phase, attempts }: Step, isProgram: boolean): Line {
  if (phase !== "Try") return LINE_OF_PHASE[phase];
  const verdict = attempts.at(-1)?.verdict;
  if (verdict === "Added") return "add";
  return isProgram && verdict !== "Visited" ? "hops" : "skip";
}

export const PROGRAMS = {
  python: { name: "Python", file: "solution.py", source: python, indent: 4 },
  cpp: { name: "C++", file: "solution.cpp", source: cpp, indent: 2 },
  java: { name: "Java", file: "Main.java", source: java, indent: 2 },
};

/** How the line that does each job is told, in all three programs. */
const TELLTALES: [Line, RegExp][] = [
  ["start", /(deque|push|add)\(\[?start/],
  ["loop", /^while/],
  ["take", /here = /],
  ["goal", /here == goal/],
  ["hops", /^for/],
  ["skip", /continue/],
  ["add", /(append|push|add)\(to\)/],
  ["none", /^return (None|-1)/],
];

/** The body of the program's `search` function. */
function programRows({ source, indent }: (typeof PROGRAMS)["python"]): Row[] {
  const lines = source.split(/\r?\n/);
  const body = lines.slice(lines.findIndex((line) => / search\(/.test(line)) + 1);
  const rows = body.map((written) => {
    const text = written.trim();
    const depth = (written.search(/\S/) - body[0].search(/\S/)) / indent;
    return { text, depth, line: TELLTALES.find(([, pattern]) => pattern.test(text))?.[0] };
  });
  return rows.slice(0, rows.findIndex(({ line }) => line === "none") + 1);
}

function pseudocodeRows(text: BoardText, search: Sight["state"]["search"]): Row[] {
  const [usual, own]: Partial<Record<Line, string>>[] = [text.code.bfs, search === "bfs" ? {} : text.code[search]];
  return (Object.keys(DEPTHS) as Line[]).flatMap((line) => {
    const words = own[line] ?? usual[line];
    return words ? { text: words, depth: DEPTHS[line], line, differs: line in own } : [];
  });
}

/** The programs are breadth-first, so another search shows its pseudocode. */
const programOf = ({ state }: Sight): (typeof PROGRAMS)["python"] | undefined =>
  state.search === "bfs" && state.code !== "pseudo" ? PROGRAMS[state.code] : undefined;

export function codeView(desk: Desk): Markup {
  const { state, study, text } = desk;
  const program = programOf(desk);
  const marked = lineOf(study.step(state), program !== undefined);
  const row = ({ text, depth, line, differs }: Row): Markup =>
    html`<li class=${differs ? "differs" : ""} aria-current=${line === marked ? "step" : nothing} .style=${`--depth:${depth}`}>${text}</li>`;
  const rows = program ? programRows(program) : pseudocodeRows(text, state.search);
  const note = state.search === "bfs" ? nothing : text.code.differs;
  return html`<ol class="code" tabindex="0" aria-label=${program?.name ?? text.code.pseudo} title=${note}>${rows.map(row)}</ol>`;
}

export function downloadView(desk: Desk): Markup {
  const [program, { code }] = [programOf(desk), desk.text];
  const save = (): void => program && download(program.file, program.source);
  return when(
    program,
    () => html`<div class="row">${button(code.download, save)}</div><p class="quiet">${code.scope}</p>`,
  );
}
