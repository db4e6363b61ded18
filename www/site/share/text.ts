// What Share says, in English.
import { textWith } from "../common/index.js";

export const share = {
  embedHeading: "Link and embed",
  snippets: { link: "Link", tag: "Tag", iframe: "Iframe" },
  copyNames: { link: "Copy the link", tag: "Copy the tag", iframe: "Copy the iframe" },
  long: "This is long. Click to show it.",
  embedWith: "Embed with",
  offers: {
    exercise: "the exercise alone",
    all: "every control",
    move: "the answer and dragging",
    playback: "playback of the search",
    none: "a still figure",
  },
  theme: "Theme",
  themes: { auto: "follow the screen", light: "light", dark: "dark" },
  needsFolder: "The tag and the iframe need the files of Gregory's folder beside your page.",
  picturesHeading: "Pictures",
  animateSearch: "Animated search",
  animateHops: "Animated hops",
  pictures: "A picture shows the board as it is now. Animations are off during an exercise.",
  filesHeading: "Files",
  oneFile: "One-file page",
  save: "Save the board",
  files: "The one-file page is ready to hand to a class. It follows “Embed with” and “Theme”, and needs no network.",
};

export const pageText = textWith({ share });
