// The second half of a double click or a double tap, which must not count as a move of its own.
// A browser counts a mouse's clicks, but not every browser counts taps.

/** A second tap comes within so many milliseconds and pixels of the first. */
const DOUBLE_TAP = { time: 450, distance: 18 };

/** There is one for the whole page, since the first tap may have put something else under the finger. */
let firstTap: PointerEvent | undefined;
let isSecondTap = false;

/** To be told of each press on a board or a button. It tells whether that is a second tap. */
export function notePress(press: PointerEvent): boolean {
  const isTap = press.pointerType !== "mouse";
  isSecondTap =
    isTap &&
    firstTap !== undefined &&
    press.timeStamp - firstTap.timeStamp < DOUBLE_TAP.time &&
    Math.hypot(press.clientX - firstTap.clientX, press.clientY - firstTap.clientY) < DOUBLE_TAP.distance;
  firstTap = isTap && !isSecondTap ? press : undefined;
  return isSecondTap;
}

/** A click that comes from a key has a `detail` of 0. */
export const isSecondClick = ({ detail }: MouseEvent): boolean => detail === 2 || (detail === 1 && isSecondTap);
