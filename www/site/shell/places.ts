// The way round the page. The lesson takes the board's place, and each other section opens under the board.

import { html, render } from "lit/html.js";
import {
  type Host,
  isAtLesson,
  isHandedOut,
  onLanguage,
  pageText,
  setAddress,
  slot,
  withLanguage,
} from "../common/index.js";
import { openPart } from "./loading.js";

/** Each is the name of a part, and of the element that it is drawn in. */
const SECTIONS = ["examples", "share", "homework", "workbench"] as const;
type Section = (typeof SECTIONS)[number];
type Place = "board" | "lesson" | Section;

const sectionOf = (name: Section): HTMLElement => slot(name).parentElement as HTMLElement;
const headingOf = (name: Section): HTMLElement => sectionOf(name).firstElementChild as HTMLElement;

export function mountPlaces(host: Host): void {
  let opened: Section | undefined;
  let isBoardInView = true;
  /** For each part that has been asked for, what brings it up to date. A part does no work while it is closed. */
  const refreshers: Partial<Record<Place, () => void>> = {};

  function open(name: Section | "lesson"): void {
    if (refreshers[name]) return void refreshers[name]();
    refreshers[name] = () => {};
    if (name !== "lesson")
      openPart(name, slot(name), ({ mount }) => {
        refreshers[name] = mount(slot(name), host);
        refreshers[name]();
      });
    else
      openPart(name, slot(name), ({ mount }) => {
        // The lesson writes its place into the address, so one that arrives after the reader has left must wait.
        const lesson = mount(slot(name));
        refreshers[name] = () => lesson.keepInTab();
        if (isAtLesson()) lesson.keepInTab();
      });
  }

  function go(place: Place): void {
    if (place === "lesson") {
      host.leave();
      if (!isAtLesson()) setAddress(withLanguage("lesson"), "push");
      arrive();
      return;
    }
    if (isAtLesson()) setAddress(withLanguage(host.board.fragment), "push");
    if (place !== "board") opened = place;
    draw();
    if (place === "board") host.scrollToBoard();
    else {
      host.tell("");
      open(place);
      sectionOf(place).scrollIntoView();
      headingOf(place).focus({ preventScroll: true });
    }
  }

  function draw(): void {
    const { places, headings } = pageText().page;
    const showsLesson = isAtLesson();
    document.body.classList.toggle("handed-out", isHandedOut());
    slot("page").hidden = showsLesson;
    slot("lesson").hidden = !showsLesson;
    for (const name of SECTIONS) {
      sectionOf(name).hidden = name !== opened;
      headingOf(name).textContent = headings[name];
    }
    const current = showsLesson ? "lesson" : isBoardInView ? "board" : (opened ?? "board");
    const link = (place: Place) =>
      html`<button aria-current=${place === current} @click=${() => go(place)} .textContent=${places[place]}></button>`;
    render((["board", "lesson", ...SECTIONS] as const).map(link), slot("places"));
  }

  function arrive(): void {
    draw();
    scrollTo(0, 0);
    if (!isAtLesson()) return;
    host.tell("");
    open("lesson");
  }

  const noteBoard = (entries: IntersectionObserverEntry[]): void => {
    isBoardInView = entries[entries.length - 1].intersectionRatio >= 0.4;
    draw();
  };
  new IntersectionObserver(noteBoard, { threshold: 0.4 }).observe(host.board);
  addEventListener("hashchange", arrive);
  onLanguage(draw);
  draw();
  if (isAtLesson()) open("lesson");
}
