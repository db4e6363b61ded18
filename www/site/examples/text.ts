// The examples, in English.
import { textWith } from "../common/index.js";

/** A title shows during an exercise, so it must not hint at the answer. */
export const examples = {
  sample1: { title: "Sample 1", point: "The contest's first case takes 6 hops, from corner to corner." },
  sample2: { title: "Sample 2", point: "Every hop would leave the board, so it is impossible." },
  sample3: { title: "Sample 3", point: "Near on the board is not near in hops: next door takes 3." },
  waves: {
    title: "Waves",
    point: "Each wave is one hop farther out. The clover is in wave 5, so no path is shorter.",
  },
  corner: { title: "In the corner", point: "A diagonal step takes 2 hops in the open, but 4 from a corner." },
  centre: {
    title: "The centre of 3 × 3",
    point: "Gregory can tour the outer squares, but no hop lands in the middle.",
  },
  maze: {
    title: "A maze",
    point: "With grid steps, the same search solves a maze. Press Play: it tries every passage at once.",
  },
  camel: { title: "The camel", point: "A camel's hop keeps to one colour, so half the board is out of reach." },
  oneWay: {
    title: "A one-way hop",
    point: "The rock blocks Gregory's leg, so he goes round. The way back is 1 hop.",
  },
  greedy: {
    title: "Greedy is fooled",
    point: "Greedy heads for the clover and takes 20 steps. The way round is 12.",
  },
  astar: { title: "A* wins", point: "Both find the shortest path. A* takes 9 squares, and breadth-first takes 143." },
  late: { title: "Marking late", point: "A square that is marked late joins many times: 2,508 are taken, not 49." },
};

export const pageText = textWith({ examples });
