// The iframe page: its fragment sets the board, and nothing is written back.
// It runs before the element is defined, so that no other board shows first.

import type { BoardText } from "../../board/index.js";
import type { page } from "../common/text.js";

/** Loads the script of the language that the fragment names. The board changes to it when it arrives. */
function loadLanguage(): void {
  const code = /[#&]lang=([a-z]{2})\b/i.exec(location.hash)?.[1].toLowerCase();
  if (!code || code === "en") return;
  const script = Object.assign(document.createElement("script"), { src: `lang/${code}.js` });
  script.onload = () => {
    const text = globalThis.gregoryLanguages?.[code] as { board: BoardText; page: typeof page } | undefined;
    if (!text) return;
    document.documentElement.lang = text.board.lang;
    for (const name of document.querySelectorAll("title, h1")) name.textContent = text.page.name;
  };
  document.head.append(script);
}

function follow(): void {
  loadLanguage();
  const board = document.querySelector("gregory-board");
  if (board) board.fragment = location.hash;
}

addEventListener("hashchange", follow);
follow();
