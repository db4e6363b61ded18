// The Share section: snippets, pictures and files of the present board and step.

import { html } from "lit/html.js";
import {
  button,
  download,
  type Markup,
  menu,
  readSettings,
  type Settings,
  type Texts,
  when,
  writeSavedBoard,
} from "../../board/index.js";
import {
  adoptStyles,
  copy,
  drawIn,
  exerciseSettings,
  type Host,
  isLocal,
  isOneFile,
  onLanguage,
} from "../common/index.js";
import { downloadPng, downloadSvg, requestFor } from "./pictures.js";
import styles from "./share.css?raw";
import { handout, iframeSnippet, linkTo, tagSnippet } from "./snippets.js";
import { pageText } from "./text.js";

/** The settings behind each choice of "Embed with". */
const OFFERS = {
  all: { controls: "all" },
  move: { controls: "answer move" },
  playback: { controls: "playback explain", view: "search" },
  none: { controls: "none" },
} satisfies Record<string, Texts>;
type Offer = keyof typeof OFFERS | "exercise";
const FOR_BOARD = Object.keys(OFFERS) as Offer[];
const FOR_EXERCISE: Offer[] = ["exercise", "all", "none"];

/** Laying out more text than this in a field stalls the page, so a longer snippet is shown on request. */
const MOST_SHOWN = 20_000;

/** Gives the function that draws the section. */
export function mount(slot: HTMLElement, host: Host): () => void {
  adoptStyles(styles);
  /** Apart, so that what was chosen for a solved board never opens up an exercise. */
  const offers: Record<"board" | "exercise", Offer> = { board: "all", exercise: "exercise" };
  let theme: Settings["theme"] = "auto";
  let copied: { kind: string; outcome: string } | undefined;
  let showsLongText = false;
  let timer: number | undefined;

  const subject = (): keyof typeof offers => (host.isPractising ? "exercise" : "board");

  function embedded(settings = host.settings): Settings {
    const offer = offers[subject()];
    return { ...(offer === "exercise" ? exerciseSettings(settings) : readSettings(OFFERS[offer], settings)), theme };
  }

  const SNIPPETS = {
    link: (settings: Settings) => linkTo(embedded(settings)),
    tag: (settings: Settings) => tagSnippet(embedded(settings)),
    iframe: (settings: Settings) => iframeSnippet(embedded(settings)),
  };

  function snippet(kind: keyof typeof SNIPPETS, settings: Settings): Markup {
    const words = pageText().share;
    const text = SNIPPETS[kind](settings);
    const select = (event: Event): void => {
      showsLongText = true;
      draw();
      (event.target as HTMLTextAreaElement).select();
    };
    const copyIt = async (): Promise<void> => {
      copied = { kind, outcome: await copy(SNIPPETS[kind](host.settings)) };
      draw();
    };
    return html`<div class="snippet">
      <label>${words.snippets[kind]}<textarea readonly rows="3" placeholder=${words.long} .value=${showsLongText || text.length <= MOST_SHOWN ? text : ""} @focus=${select}></textarea></label>
      <button aria-label=${words.copyNames[kind]} @click=${copyIt}>${pageText().page.copy}</button>
      <p class="quiet" role="status" .textContent=${copied?.kind === kind ? copied.outcome : ""}></p>
    </div>`;
  }

  function choices(): Markup {
    const words = pageText().share;
    const offered = host.isPractising ? FOR_EXERCISE : FOR_BOARD;
    const offerMenu = menu({ label: words.embedWith, names: words.offers, offered }, offers[subject()], (offer) => {
      offers[subject()] = offer;
      refresh();
    });
    const themeMenu = menu({ label: words.theme, names: words.themes }, theme, (chosen) => {
      theme = chosen;
      refresh();
    });
    return html`<div class="row wrap">
      <label class="row wrap">${words.embedWith}<span translate="no">${offerMenu}</span></label>
      <label class="row wrap">${words.theme}${themeMenu}</label>
    </div>`;
  }

  function draw(): void {
    clearTimeout(timer);
    timer = undefined;
    if (slot.parentElement?.hidden) return;
    const [words, { settings }] = [pageText().share, host];
    const picture = () => requestFor(host.board, theme);
    const view = html`<div class="stack">
        <h3>${words.embedHeading}</h3>
        ${when(isLocal(), () => html`<p class="message">${pageText().page.local}</p>`)}
        ${choices()} ${snippet("link", settings)} ${snippet("tag", settings)} ${snippet("iframe", settings)}
        ${when(isOneFile(), () => html`<p class="quiet">${words.needsFolder}</p>`)}
      </div>
      <div class="stack">
        <h3>${words.picturesHeading}</h3>
        <div class="row wrap">
          ${button("SVG", () => downloadSvg(picture()))} ${button("PNG", () => downloadPng(picture()))}
          ${button(words.animateSearch, () => downloadSvg(picture(), "search"), !host.isPractising)}
          ${button(words.animateHops, () => downloadSvg(picture(), "hops"), !host.isPractising)}
        </div>
        <p class="quiet">${words.pictures}</p>
        <h3>${words.filesHeading}</h3>
        <div class="row wrap">
          ${button(words.oneFile, async () => download("gregory-board.html", await handout(embedded()), "text/html"))}
          ${button(words.save, () => download("gregory-board.txt", writeSavedBoard(host.settings)))}
        </div>
        <p class="quiet">${words.files}</p>
      </div>`;
    drawIn(slot, view);
  }

  function refresh(): void {
    copied = undefined;
    showsLongText = false;
    // Playback changes the step up to once a frame, and the text need not keep up with that.
    if (!slot.parentElement?.hidden) timer ??= window.setTimeout(draw, host.board.playing ? 100 : 0);
  }

  host.onChange(refresh);
  onLanguage(refresh);
  return draw;
}
