// A search's result, its steps and its squares, in words.

import { hopsOf } from "../../engine/flat.js";
import { addedBy, type Moment, mostEntries, type Verdict } from "../../engine/steps.js";
import { offers } from "../../model/controls.js";
import { squareName } from "../../model/squares.js";
import { lookedAt } from "../../model/state.js";
import type { BoardText } from "../../text/english.js";
import type { Search, Square } from "../../types.js";
import { answerText, sentences } from "../common.js";
import type { Journey, Sight } from "../mode.js";
import { TRAITS } from "./traits.js";

/** A path that is longer than the shortest says so. */
export function resultText(sight: Sight, search: Search): string {
  const { study, text } = sight;
  if (search !== "bfs" && study.hasGivenUp(search)) return text.answer.gaveUp;
  const [found, shortest] = [hopsOf(study.pathOf(search)) ?? 0, hopsOf(study.path) ?? 0];
  return found > shortest ? text.answer.longer(found, shortest) : answerText(sight);
}

export function journeyOf(sight: Sight): Journey {
  const [{ search }, { study, text }] = [sight.state, sight];
  const result = resultText(sight, search);
  const caption = search === "bfs" ? result : text.answer.titled(text.search.names[search], result);
  return { path: study.pathOf(search), caption };
}

/** Why a hop to the named square adds nothing. */
export function refusalText(text: BoardText, search: Search, verdict: Exclude<Verdict, "Added">, name: string): string {
  return text.step.refused[verdict === "Visited" ? TRAITS[search].refuses : verdict](name);
}

export function stepText(sight: Sight, moment: Moment): string {
  const { state, study, text } = sight;
  const { search, grain } = moment;
  const [step, words, { frontier, isShortest }] = [study.step(moment), text.step, TRAITS[search]];
  const { distance, attempts } = step;
  const here = squareName(state, step.current ?? state.puzzle.start);
  const dropped = step.dropped > 0 && words.dropped(step.dropped);
  const take = (step.isFromClover ? words.takeFromClover : words.take[frontier])(here, distance);
  switch (step.phase) {
    case "Start":
      return search === "bidirectional" ? words.startBoth : words.start[frontier](here);
    case "Take":
      return sentences(sight, dropped, take);
    case "Try": {
      const { to, verdict } = attempts[attempts.length - 1];
      const name = squareName(state, to);
      return verdict === "Added" ? words.added[frontier](name, distance + 1) : refusalText(text, search, verdict, name);
    }
    case "Expand":
      return sentences(sight, dropped, take, words.joined(addedBy(attempts).length));
    case "Wave":
      return (step.isFromClover ? words.waveFromClover : words.wave)(distance);
    case "Found": {
      // A step of a wave also takes the squares that stand ahead of the clover in its own.
      const ahead = grain === "wave" ? step.taken - 1 - takenBeforeEnd(sight, moment) : 0;
      const found = search === "bidirectional" ? words.met(here) : words.found(here, distance);
      return sentences(
        sight,
        dropped,
        ahead > 0 && words.partOfWave(ahead),
        found,
        isShortest ? words.shortest : words.notSure,
      );
    }
    case "Walk":
      return moment.step < study.lastStep(moment) ? words.walk(here, distance) : words.walked(here);
    case "Exhausted":
      return search === "bidirectional" ? words.oneSideExhausted : words.exhausted;
    case "GaveUp":
      return words.gaveUp(mostEntries());
  }
}

function takenBeforeEnd({ study }: Sight, moment: Moment): number {
  return study.step({ ...moment, step: Math.min(moment.step, study.lastStep(moment)) - 1 }).taken;
}

/** What the search knows of the square that is being looked at, or how to look at one. */
export function lookText(sight: Sight, moment: Moment): string {
  const { state, study, text } = sight;
  const square = lookedAt(state);
  // A host that offers only parts of the explanation may have its own use for a click.
  const invitation = offers(state, "explain") ? text.prompt.look : "";
  const isUnnamed = state.search !== "bfs" && state.versus === "none";
  if (!square) return isUnnamed ? text.search.names[state.search] : invitation;
  const [name, known] = [squareName(state, square), study.known(moment, square)];
  if (!known) return text.search.unseen(name);
  return sentences(
    sight,
    (known.mark === "Taken" ? text.search.taken : text.search.waiting)(name, known.distance),
    known.parent && text.search.parent(squareName(state, known.parent)),
    known.copies > 1 && text.search.copies(known.copies),
  );
}

export function describeMark({ study, text }: Sight, moment: Moment, square: Square): string[] {
  const known = study.known(moment, square);
  return known ? [text.search.marks[known.mark], text.cursor.distance(known.distance)] : [text.search.marks.Unseen];
}
