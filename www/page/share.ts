// The Share panel: snippets, pictures and files of the present board and step.
import { html, render } from "lit/html.js";
import { readFragment, writeFragment } from "../model/link.js";
import { readSavedBoard, writeSavedBoard } from "../model/saved-board.js";
import { readSettings, type Settings } from "../model/settings.js";
import { button, type Markup, valueIn, when } from "../modes/widgets.js";
import { copy, download, fileButton, readText } from "./files.js";
import type { Host } from "./host.js";
import { downloadPng, downloadSvg } from "./pictures.js";
import { handout, iframeSnippet, isOneFile, linkTo, tagSnippet } from "./snippets.js";

const PLAYBACK_ONLY = "playback explain";
const CONTROL_SETS = [
  ["all", "every control"],
  ["answer move", "the answer and dragging"],
  [PLAYBACK_ONLY, "playback of the search"],
  ["none", "a still figure"],
];
const THEMES = [
  ["auto", "the reader's colours"],
  ["light", "light"],
  ["dark", "dark"],
];
/** Laying out more text than this in a field stalls the page, so a longer snippet is shown on request. */
const MOST_SHOWN = 20_000;

export function mountShare(slot: HTMLElement, host: Host): void {
  const panel = slot.closest("details") as HTMLDetailsElement;
  const chosen = { controls: "all", theme: "auto" };
  let status = "";
  let problem = "";
  let showsLongText = false;
  let timer: number | undefined;

  const present = (): Settings => readFragment(host.board.fragment);
  const themed = (settings = present()): Settings => readSettings({ theme: chosen.theme }, settings);

  function forEmbedding(settings = present()): Settings {
    const search = chosen.controls === PLAYBACK_ONLY ? { view: "search", practice: "none" } : {};
    return readSettings({ ...chosen, ...search }, settings);
  }

  async function open(file: File): Promise<void> {
    try {
      host.show(writeFragment(readSavedBoard(await readText(file))), `Opened ${file.name}.`);
      host.scrollToBoard();
      problem = "";
    } catch (error) {
      problem = `${file.name} was not opened: ${(error as Error).message}`;
    }
    draw();
  }

  function snippet(label: string, text: string, now: () => string): Markup {
    const isShown = showsLongText || text.length <= MOST_SHOWN;
    const select = (event: Event): void => {
      showsLongText = true;
      draw();
      (event.target as HTMLTextAreaElement).select();
    };
    const copyIt = async (): Promise<void> => {
      status = `${label}: ${await copy(now())}`;
      draw();
    };
    return html`<div class="snippet">
      <label>${label}<textarea readonly rows="3" placeholder="This is long. Click to show it." .value=${isShown ? text : ""} @focus=${select}></textarea></label>
      <button aria-label="Copy the ${label.toLowerCase()}" @click=${copyIt}>Copy</button>
    </div>`;
  }

  function choice(label: string, name: keyof typeof chosen, options: string[][]): Markup {
    const choose = (event: Event): void => {
      chosen[name] = valueIn(event);
      draw();
    };
    return html`<label class="row">${label}<select @change=${choose}>
      ${options.map(([value, text]) => html`<option value=${value}>${text}</option>`)}
    </select></label>`;
  }

  function draw(): void {
    clearTimeout(timer);
    timer = undefined;
    if (!panel.open) return;
    const settings = present();
    const isLocal = location.protocol === "file:" || ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
    const view = html`<div class="stack">
        <h3>Link and embed</h3>
        ${when(isLocal, () => html`<p class="message">These addresses work only on this computer. To share them, put Gregory's folder on a web host and copy them from there, or hand out the one-file page.</p>`)}
        ${snippet("Link", linkTo(settings), () => linkTo(present()))}
        <div class="row wrap">${choice("Embed with", "controls", CONTROL_SETS)} ${choice("Theme", "theme", THEMES)}</div>
        ${snippet("Tag", tagSnippet(forEmbedding(settings)), () => tagSnippet(forEmbedding()))}
        ${snippet("Iframe", iframeSnippet(forEmbedding(settings)), () => iframeSnippet(forEmbedding()))}
        ${when(isOneFile(), () => html`<p class="quiet">The tag and the iframe need the files of Gregory's folder beside your page.</p>`)}
        <p class="quiet" role="status">${status}</p>
      </div>
      <div class="stack">
        <h3>Pictures</h3>
        <div class="row wrap">
          ${button("SVG", () => downloadSvg(host.board))} ${button("PNG", () => downloadPng(host.board))}
          ${button("Animated search", () => downloadSvg(host.board, "search"))}
          ${button("Animated hops", () => downloadSvg(host.board, "hops"))}
        </div>
        <p class="quiet">Pictures show the whole board, in the chosen theme. In “You hop”, a still one leaves out the answer.</p>
        <h3>Files</h3>
        <div class="row wrap">
          ${button("One-file page", () => download("gregory-board.html", handout(themed()), "text/html"))}
          ${button("Save the board", () => download("gregory-board.txt", writeSavedBoard(present())))}
          ${fileButton("Open a board", open)}
        </div>
        <p class="quiet">The one-file page is this board, ready to hand to a class. It needs no network.</p>
        <p class="message" role="alert">${problem}</p>
      </div>`;
    render(view, slot);
  }

  panel.addEventListener("toggle", draw);
  host.onChange(() => {
    status = "";
    showsLongText = false;
    // Playback changes the step up to once a frame, and the text need not keep up with that.
    if (panel.open) timer ??= window.setTimeout(draw, host.board.playing ? 100 : 0);
  });
}
