// A board's session with no element round it.
import model from "./model.mjs";

export function sessionOn(fragment, puzzle) {
  const edits = [];
  const edited = () => edits.push(model.writeFragment(session.state));
  const session = new model.Session({ updated() {}, moved() {}, edited });
  session.load({ ...model.readFragment(fragment), ...(puzzle && { puzzle: model.packedPuzzleOf(puzzle) }) }, false);
  return Object.assign(session, { edits });
}
