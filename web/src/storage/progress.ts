import type { GameName, Puzzle } from '../engine/protocol';
import { Entries } from './entries';

// A learner's progress. As with games, each fact has an entry of its own, so that two tabs lose none.

interface Achievement {
  /** Of a lesson, as it was first stored: how many steps are done, from the first on. */
  steps?: number;
  /** One of the learner's own mistakes. */
  puzzle?: Puzzle;
  seat?: number;
}

/** Observe it to be redrawn when the functions below have other answers. */
export const progress = new Entries<Achievement>('learned:');

export const isStepDone = (game: GameName, lesson: string, index: number): boolean =>
  progress.value.has(`step:${game}/${lesson}/${index + 1}`) ||
  index < (progress.value.get(`lesson:${game}/${lesson}`)?.steps ?? 0);

export function finishStep(game: GameName, lesson: string, index: number): void {
  if (!isStepDone(game, lesson, index)) progress.write(`step:${game}/${lesson}/${index + 1}`, {});
}

/** `solved` is at the first try. A puzzle is `missed` by a wrong move or a look at its answer, and then `corrected`. */
export type PuzzleState = 'new' | 'missed' | 'corrected' | 'solved';

export const stateOf = ({ id }: Puzzle): PuzzleState =>
  (['solved', 'corrected', 'missed'] as const).find((state) => progress.value.has(`${state}:${id}`)) ?? 'new';

export const countIn = (puzzles: Puzzle[], state: PuzzleState): number =>
  puzzles.filter((puzzle) => stateOf(puzzle) === state).length;

export function recordAttempt(puzzle: Puzzle, found: boolean): void {
  const state = stateOf(puzzle);
  if (state === 'new') progress.write(`${found ? 'solved' : 'missed'}:${puzzle.id}`, {});
  else if (state === 'missed' && found) progress.write(`corrected:${puzzle.id}`, {});
}

export const ownMistakes = (game: GameName): Puzzle[] =>
  [...progress.value].flatMap(([name, { puzzle }]) => (puzzle && name.startsWith(`mistake:${game}/`) ? [puzzle] : []));

export const addMistake = (game: GameName, puzzle: Puzzle): void =>
  progress.write(`mistake:${game}/${puzzle.id}`, { puzzle });

/** The seat that the learner had in a saved game: 0 if they did not play in it, and nothing until they have said. */
export const chosenSeat = (id: string): number | undefined => progress.value.get(`seat:${id}`)?.seat;

export const chooseSeat = (id: string, seat: number): void => progress.write(`seat:${id}`, { seat });
