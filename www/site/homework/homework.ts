// The page's section for setting homework: a class set on paper or as links, and packages for a course.

import { html } from "lit/html.js";
import {
  button,
  isSamePuzzle,
  keep,
  type Markup,
  menu,
  recall,
  SEARCHES,
  type Settings,
  segments,
  valueIn,
  when,
} from "../../board/index.js";
import { adoptStyles, copy, drawIn, type Host, isLocal, onLanguage } from "../common/index.js";
import {
  downloadExercise,
  downloadKey,
  downloadLesson,
  exerciseIn,
  followsSearch,
  linksFor,
  printKey,
  printSheets,
  searchIn,
} from "./actions.js";
import {
  type Form,
  labelOf,
  type NumberField,
  namesIn,
  newForm,
  Objection,
  QUESTIONS,
  type Question,
  type Remark,
  withoutNames,
} from "./form.js";
import styles from "./homework.css?raw";
import { pageText } from "./text.js";

/** Each part of the section replies under its own buttons. */
type Part = "paper" | "screen" | "course";
type Action = (form: Form, board: Settings) => Remark | Promise<Remark>;

const isSameHomework = (a: Settings, b: Settings): boolean =>
  isSamePuzzle(a.puzzle, b.puzzle) && a.axes === b.axes && a.practice === b.practice && a.search === b.search;

/** Gives the function that draws the section. */
export function mount(slot: HTMLElement, host: Host): () => void {
  adoptStyles(styles);
  let form = recall<Form>("homework") ?? newForm();
  let links: string[] = [];
  let reply: { part: Part; notice: Remark; isProblem?: boolean } | undefined;
  let isBusy = false;
  /** The board's settings as they were when the section was last open. */
  let board = host.settings;

  /** Links and replies are about the form and the board as they were. */
  function change(changes: Partial<Form> = {}): void {
    form = { ...form, ...changes };
    keep("homework", withoutNames(form));
    [links, reply] = [[], undefined];
    draw();
  }

  async function run(part: Part, action: Action): Promise<void> {
    [isBusy, reply] = [true, { part, notice: (text) => text.homework.set.working }];
    draw();
    try {
      reply = { part, notice: await action(form, host.settings) };
    } catch (error) {
      const failed: Remark = (text) => text.page.failed(`${error}`);
      reply = { part, notice: error instanceof Objection ? error.notice : failed, isProblem: true };
    } finally {
      isBusy = false;
      draw();
    }
  }

  const makeLinks: Action = async (asked, board) => {
    const made = await linksFor(asked, board);
    if (asked === form) links = made;
    return (text) => (isLocal() ? text.page.local : text.homework.screen.made(made.filter(Boolean).length));
  };

  const copyLinks: Action = async () => {
    const outcome = await copy(links.join("\n"));
    return () => outcome;
  };

  const actionButton = (part: Part, label: string, action: Action): Markup =>
    button(label, () => run(part, action), !isBusy);

  function replyLines(part: Part): Markup {
    const said = reply?.part === part ? reply.notice(pageText()) : "";
    return html`<p class="quiet" role="status" .textContent=${reply?.isProblem ? "" : said}></p>
      <p class="message" role="alert" .textContent=${reply?.isProblem ? said : ""}></p>`;
  }

  /** A field with a `fixed` value shows that, and keeps what was typed for later. */
  const numberField = (field: NumberField, fixed = 0): Markup =>
    html`<label class="row">${labelOf(pageText(), field)}<input inputmode="numeric" size="5" ?disabled=${fixed > 0}
      .value=${fixed > 0 ? `${fixed}` : form[field]} @input=${(event: Event) => change({ [field]: valueIn(event) })} /></label>`;

  function questionBox(question: Question): Markup {
    const toggle = (): void =>
      change({ asked: QUESTIONS.filter((one) => form.asked.includes(one) !== (one === question)) });
    return html`<label class="row"><input type="checkbox" .checked=${form.asked.includes(question)} @change=${toggle} />${pageText().homework.paper.questions[question]}</label>`;
  }

  function setView(): Markup {
    const { set } = pageText().homework;
    return html`<h3>${set.title}</h3>
      <p>${set.about}</p>
      <div class="row wrap">${numberField("count", namesIn(form).length)}${numberField("seed")}</div>
      <p class="quiet">${set.sameSeed}</p>
      <label>${set.names}<textarea rows="6" spellcheck="false" .value=${form.names} @input=${(event: Event) => change({ names: valueIn(event) })}></textarea></label>
      <p class="quiet">${set.namesStay}</p>`;
  }

  function paperView(): Markup {
    const { paper } = pageText().homework;
    return html`<h3>${paper.title}</h3>
      <div class="row wrap">${QUESTIONS.map(questionBox)}${when(form.asked.includes("queue"), () => numberField("taken"))}</div>
      <div class="row wrap">
        ${actionButton("paper", paper.printSheets, printSheets)}${actionButton("paper", paper.printKey, printKey)}
        ${actionButton("paper", paper.csv, downloadKey)}
      </div>
      ${replyLines("paper")}`;
  }

  function screenView(): Markup {
    const { homework, board: boardText } = pageText();
    const [{ screen, course }, { practice, search }] = [homework, boardText];
    const exercise = exerciseIn(form, board);
    const searches = { label: search.choose, names: search.names, offered: SEARCHES };
    const predictOptions = (): Markup =>
      html`<div class="row wrap"><label class="row">${search.choose}${menu(searches, searchIn(form, board), (search) => change({ search }))}</label>${numberField("length")}</div>`;
    const linkList = (): Markup =>
      html`<label>${screen.links}<textarea readonly rows="4" wrap="off" .value=${links.join("\n")}></textarea></label>`;
    return html`<h3>${screen.title}</h3>
      ${segments({ label: practice.choose, names: practice.names }, exercise, (exercise) => change({ exercise }))}
      ${when(followsSearch(exercise), predictOptions)}
      <div class="row wrap">
        ${actionButton("screen", screen.makeLinks, makeLinks)}${when(links.length, () => actionButton("screen", screen.copy, copyLinks))}
      </div>
      ${when(links.length, linkList)} ${replyLines("screen")}
      <h3>${course.title}</h3>
      <p>${course.about}</p>
      <div class="row wrap">
        ${actionButton("course", course.exercise, downloadExercise)}${actionButton("course", course.lesson, downloadLesson)}
      </div>
      ${replyLines("course")}`;
  }

  function draw(): void {
    drawIn(slot, html`<div class="stack">${setView()}${paperView()}</div><div class="stack">${screenView()}</div>`);
  }

  function followBoard(): void {
    if (slot.parentElement?.hidden) return;
    const before = board;
    board = host.settings;
    if (!isSameHomework(before, board)) change();
  }

  host.onChange(followBoard);
  onLanguage(change);
  draw();
  return followBoard;
}
