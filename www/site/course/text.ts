// What a package's page says of the course, in English.
import { textWith } from "../common/index.js";

export const course = {
  ready: "Your score goes to the course when you finish.",
  saved: (percent: number) => `The course has saved your best score: ${percent}%.`,
  notReady:
    "The course did not answer, so your work and score may not be saved. Try again, or open this from the course again.",
  notSaved: (percent: number) =>
    `Your score of ${percent}% may not have been saved. Try again, or show this to your teacher.`,
  sent: (percent: number) => `Your best score has been sent to the course: ${percent}%.`,
  review: "The course has opened this for review only, so no score will be reported.",
  absent: "No course was found, so no score will be reported. To be graded, open this from your course.",
};

export const pageText = textWith({ course });
