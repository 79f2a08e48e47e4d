import type { GameName, Puzzle } from '../engine/protocol';
import { Observable } from '../observable';
import { load, onSavedElsewhere, save, storedKeys } from './local';

// A learner's progress. As with games, each fact has an entry of its own, so that two tabs lose none.

const KEY = 'learned:';

interface Achievement {
  /** Of a lesson, as it was first stored: how many steps are done, from the first on. */
  steps?: number;
  /** One of the learner's own mistakes. */
  puzzle?: Puzzle;
}

/** Observe it to be redrawn when the functions below have other answers. */
export const progress = new Observable<ReadonlyMap<string, Achievement>>(new Map());

function refresh(keys: string[]): void {
  const all = new Map(progress.value);
  for (const key of keys) {
    const achievement = load(key);
    if (achievement) all.set(key.slice(KEY.length), achievement);
    else all.delete(key.slice(KEY.length));
  }
  progress.set(all);
}

refresh(storedKeys().filter((key) => key.startsWith(KEY)));
onSavedElsewhere((key) => key.startsWith(KEY) && refresh([key]));

function write(name: string, achievement: Achievement): void {
  save(KEY + name, achievement);
  refresh([KEY + name]);
}

export const isStepDone = (game: GameName, lesson: string, index: number): boolean =>
  progress.value.has(`step:${game}/${lesson}/${index + 1}`) ||
  index < (progress.value.get(`lesson:${game}/${lesson}`)?.steps ?? 0);

export function finishStep(game: GameName, lesson: string, index: number): void {
  if (!isStepDone(game, lesson, index)) write(`step:${game}/${lesson}/${index + 1}`, {});
}

/** `solved` is at the first try. A puzzle is `missed` by a wrong move or a look at its answer, and then `corrected`. */
export type PuzzleState = 'new' | 'missed' | 'corrected' | 'solved';

export const stateOf = ({ id }: Puzzle): PuzzleState =>
  (['solved', 'corrected', 'missed'] as const).find((state) => progress.value.has(`${state}:${id}`)) ?? 'new';

export const countIn = (puzzles: Puzzle[], state: PuzzleState): number =>
  puzzles.filter((puzzle) => stateOf(puzzle) === state).length;

export function recordAttempt(puzzle: Puzzle, found: boolean): void {
  const state = stateOf(puzzle);
  if (state === 'new') write(`${found ? 'solved' : 'missed'}:${puzzle.id}`, {});
  else if (state === 'missed' && found) write(`corrected:${puzzle.id}`, {});
}

export const ownMistakes = (game: GameName): Puzzle[] =>
  [...progress.value].flatMap(([name, { puzzle }]) => (puzzle && name.startsWith(`mistake:${game}/`) ? [puzzle] : []));

export const addMistake = (game: GameName, puzzle: Puzzle): void => write(`mistake:${game}/${puzzle.id}`, { puzzle });
