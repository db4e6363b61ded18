// Where we are: what the address asks for, the one way to change it, and the places in the page.

/** In full, since a bare "#…" would resolve against the parent's address in a `srcdoc` frame. */
export const addressWith = (fragment: string): string => `${location.href.split("#")[0]}#${fragment}`;

/** A frame shares its host's history, where an entry of ours would stand in the way of the host's Back. */
export function setAddress(fragment: string, how: "replace" | "push" = "replace"): void {
  history[how === "push" && window === top ? "pushState" : "replaceState"]({ isOurs: true }, "", addressWith(fragment));
}

/** Whether the page has been at this entry of the history before. */
export const isRevisited = (): boolean => history.state?.isOurs === true;

export const addressFields = (): URLSearchParams => new URLSearchParams(location.hash.slice(1).toLowerCase());

/** Whether this page's address means nothing on another computer. */
export const isLocal = (): boolean =>
  location.protocol === "file:" || ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

export const isAtLesson = (): boolean => addressFields().has("lesson");

/** Whether the address is a student's link: one to an exercise that offers no way to its answer. */
export function isHandedOut(): boolean {
  const [practice, controls] = ["practice", "controls"].map((name) => addressFields().get(name)?.trim());
  return Boolean(practice && controls) && practice !== "none" && !/all|modes/.test(`${controls}`);
}

/** A place in the page where a part is drawn. */
export const slot = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
