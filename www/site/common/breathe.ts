// Long work that leaves the page alive.

/** Work goes on for this many milliseconds at a time. */
const LONGEST_STRETCH = 30;

/** Lets the browser paint, and take the user's keys and clicks. */
export const breathe = (): Promise<void> => new Promise((resume) => setTimeout(resume));

/** Gives a function to await between pieces of work. It breathes at first, and then only when that is due. */
export function pacer(): () => Promise<void> {
  let breathedAt = -Infinity;
  return async () => {
    if (performance.now() - breathedAt < LONGEST_STRETCH) return;
    await breathe();
    breathedAt = performance.now();
  };
}
