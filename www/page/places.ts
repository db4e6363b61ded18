// The way round the page. The lesson takes the board's place, and each other section opens under the board.
import { html, render } from "lit/html.js";
import { type Lesson, mountLesson } from "../lesson/lesson.js";
import type { Host } from "./host.js";
import { onLanguage, pageText, withLanguage } from "./language.js";
import { isAtLesson, isHandedOut, setAddress } from "./location.js";
import { slot } from "./slots.js";

const SECTIONS = ["examples", "share", "check"] as const;
type Section = (typeof SECTIONS)[number];
type Place = "board" | "lesson" | Section;

const sectionOf = (name: Section): HTMLElement => slot(`${name}-section`);
const headingOf = (name: Section): HTMLElement => sectionOf(name).firstElementChild as HTMLElement;

/** `onOpen` draws the sections that do no work while they are closed. */
export function mountPlaces(host: Host, onOpen: Partial<Record<Section, () => void>>): void {
  let opened: Section | undefined;
  let isBoardInView = true;
  let lesson: Lesson | undefined;

  function go(place: Place): void {
    if (place === "lesson") {
      host.leave();
      if (!isAtLesson()) setAddress(withLanguage("lesson"), "push");
      lesson?.followAddress();
      arrive();
      return;
    }
    if (isAtLesson()) setAddress(withLanguage(host.board.fragment), "push");
    if (place !== "board") opened = place;
    draw();
    if (place === "board") host.scrollToBoard();
    else {
      host.tell("");
      onOpen[place]?.();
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
    if (showsLesson && !lesson) {
      lesson = mountLesson(slot("lesson"));
      lesson.keepInTab();
    }
    for (const name of SECTIONS) {
      sectionOf(name).hidden = name !== opened;
      headingOf(name).textContent = headings[name];
    }
    const current = showsLesson ? "lesson" : isBoardInView ? "board" : (opened ?? "board");
    const link = (place: Place) =>
      html`<button aria-current=${place === current} @click=${() => go(place)} .textContent=${places[place]}></button>`;
    render((Object.keys(places) as Place[]).map(link), slot("places"));
  }

  function arrive(): void {
    draw();
    if (isAtLesson()) host.tell("");
    scrollTo(0, 0);
  }

  const noteBoard = (entries: IntersectionObserverEntry[]): void => {
    isBoardInView = entries[entries.length - 1].intersectionRatio >= 0.4;
    draw();
  };
  new IntersectionObserver(noteBoard, { threshold: 0.4 }).observe(host.board);
  addEventListener("hashchange", arrive);
  onLanguage(draw);
  draw();
}
