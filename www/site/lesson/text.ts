// What the lesson says, in English. A screen gives its setup and its task, and tells its point once the task is done.
import { textWith } from "../common/index.js";
// A square arrives already named, such as "(2,3)". A phone has room for about 190 letters at a time.
export const lesson = {
  screens: "Screens of the lesson",
  place: (place: number, all: number) => `${place} of ${all}`,
  numbered: (place: number, title: string) => `${place}. ${title}`,
  back: "Back",
  skip: "Skip",
  next: "Next",
  again: "Do this screen again",
  right: (left: number) => `Right. ${left} to go.`,
  notOneHop: (square: string, from: string) =>
    `${square} is not one hop from ${from}. Go two squares in a line, then one sideways.`,

  hop: {
    title: "Meet Gregory",
    setup: "Gregory hops like a chess knight: two squares in a line, then one sideways. The arrow shows one hop.",
    task: (n: number) => `Pick ${n} more squares he can hop to.`,
    known: (square: string) => `We have ${square} already. Find another.`,
    own: "Gregory is there now. Where can he hop to?",
    point: (n: number) =>
      `From here he has ${n} hops. The squares one hop away are called his neighbours. We name a square by its (row,column).`,
  },
  guess: {
    title: "How few hops?",
    setup: "Gregory is hungry, and the clover is right next to him. But he can only hop.",
    task: "Get there in the fewest hops.",
    point: (n: number) =>
      `The fewest is ${n} hops. That number is the distance. Guessing works on a small board, but we want a method that is always sure.`,
  },
  maze: {
    title: "Spread like water",
    setup: "Try an easier puzzle first. In this maze, Gregory walks one square at a time.",
    task: "Step forward (›) until the gold squares reach the clover.",
    point: (n: number) =>
      `The search tries every way at once, in waves. Each wave is one step farther out. The clover is in wave ${n}, so that is its distance.`,
  },
  waves: {
    title: "Waves of hops",
    setup: "Hops make waves too. One more hop from a wave finds the next wave.",
    task: "Pick a whole wave, then press Check.",
    point:
      "These waves look scattered, but the rule is the same: finish all near squares before any far one. This is breadth-first search.",
  },
  queue: {
    title: "Wait in line",
    setup: "A computer takes one square at a time. The gold squares wait in line for their turn.",
    task: "Pick the square that is first in line.",
    later: (square: string, first: string) => `${square} is waiting, but it joined the line after ${first}.`,
    gone: (square: string) => `${square} has had its turn. Only gold squares are waiting.`,
    unseen: (square: string) => `The search has not found ${square} yet. Only gold squares are waiting.`,
    point:
      "New squares join at the back, so each wave ends before the next begins. A line where the first in is the first out is called a queue.",
  },
  marking: {
    title: "Never twice",
    setup: (square: string) => `It is the turn of ${square}. The rings show its hops, but not all of them are useful.`,
    task: (n: number) => `Pick the ${n} rings that find nothing new.`,
    fresh: (square: string) => `${square} has no number yet. It is new, so it must join the queue.`,
    noRing: (square: string) => `${square} has no ring. Pick a square with a ring.`,
    point:
      "A square is marked as soon as it joins the queue, and it never joins again. So no work is done twice. Textbooks call it visited.",
  },
  walk: {
    title: "Walk back",
    setup: "The search has reached the clover. Which way did it come? Count back to Gregory, who is on 0.",
    task: (square: string, n: number) => `Pick the square with ${n} that is one hop from ${square}.`,
    wrongWave: (square: string, n: number) => `${square} does not have ${n}. Each hop back goes to the wave before.`,
    point: (n: number) =>
      `That is the path: ${n} hops. The search need not look for it as you did. Each square remembers the square that found it, called its parent.`,
  },
  proof: {
    title: "Is there a shortcut?",
    setup: (n: number) => `Go back a little. The search has found all of wave ${n}, and the clover has no number yet.`,
    task: (n: number) => `Could a clever path reach it in ${n} hops?`,
    choices: { yes: "Yes", no: "No", unsure: "We cannot tell" },
    yes: "Follow any path that short from Gregory. Each hop lands on a number. Does the clover have one?",
    unsure: "We can tell. The search tried every hop from each earlier wave, so it missed no square.",
    point: (n: number) =>
      `Every square within ${n} hops has a number, and the clover has none. So the first wave to reach it gives a shortest path. No hop can skip a wave.`,
  },
  stack: {
    title: "Why not the newest first?",
    setup: "Our search takes the oldest waiting square. The second one takes the newest.",
    task: "Guess which finds the shorter path. Then play (▷) to the end.",
    point: (deep: number, shortest: number) =>
      `Newest first runs far ahead and makes no waves. Its path has ${deep} hops, not ${shortest}. It uses a stack in place of the queue, and is called depth-first search.`,
  },
  code: {
    title: "The whole method",
    setup: "Here is all of it as code. The coloured line is the one at work.",
    task: "Step (›) until a new square joins.",
    point:
      "Take a square, try its hops, mark and add the new ones. Repeat until you take the clover. An empty queue means no path.",
  },
  check: {
    title: "Be the search",
    setup: "Now run the search yourself. This screen gives your score.",
    task: (n: number) => `Answer the ${n} questions under the board.`,
    point: (percent: number) =>
      `You have finished, with a score of ${percent}%. Remember: a queue keeps the waves in order, marks save work, and parents give the path.`,
  },
};

export type LessonText = typeof lesson;

export const pageText = textWith({ lesson });
