import type { CheckedAnswer, Puzzle } from '../engine/protocol';
import { stateOf } from '../storage/progress';

// A set is worked through in rounds, so that a sitting has an end.

const ROUND_SIZE = 10;

/** How far the learner is with one puzzle. */
export interface Attempt {
  tries: number;
  /** What the engine is being asked. Without a move, it is for the answer. */
  asked?: { move?: string };
  checked?: CheckedAnswer;
  missed?: boolean;
  revealed?: boolean;
  hinted?: boolean;
}

export type Outcome = 'solved' | 'corrected' | 'missed' | 'skipped';

export interface Round {
  /** Empty for any difficulty. */
  difficulty: string;
  ids: string[];
  /** Of the puzzles that are behind the learner. The attempt is at the next. */
  outcomes: Outcome[];
  attempt: Attempt;
}

export const roundOf = (puzzles: Puzzle[], difficulty = ''): Round => ({
  difficulty,
  ids: puzzles.slice(0, ROUND_SIZE).map(({ id }) => id),
  outcomes: [],
  attempt: { tries: 0 },
});

export const isOpen = (puzzle: Puzzle): boolean => ['new', 'missed'].includes(stateOf(puzzle));

/** The puzzles that are new or were missed, going round from `start`. Once there are none, all of them come again. */
export function dueFrom(puzzles: Puzzle[], start: number): Puzzle[] {
  const order = [...puzzles.slice(start), ...puzzles.slice(0, start)];
  return order.some(isOpen) ? order.filter(isOpen) : order;
}

function outcomeOf({ checked, missed, revealed }: Attempt): Outcome {
  if (checked?.correct && !revealed) return missed ? 'corrected' : 'solved';
  return missed ? 'missed' : 'skipped';
}

export const advanced = (round: Round): Round => ({
  ...round,
  outcomes: [...round.outcomes, outcomeOf(round.attempt)],
  attempt: { tries: 0 },
});

export const isFinished = ({ ids, outcomes }: Round): boolean => outcomes.length >= ids.length;
