import { useState } from 'preact/hooks';
import type { RatedMove } from '../engine/protocol';
import type { BoardProps, Seating } from './adapter';
import { placesOf } from './values';

export interface Choice {
  move?: RatedMove;
  /** Counts the choices, so that a board can tell a new one from advice that has only been refined. */
  count: number;
  /** Without a move, it goes back to the best. */
  choose(move?: RatedMove): void;
}

/** Has a board mark the best moves, and point at the chosen one. */
export const adviceProps = (advice: RatedMove[] | undefined, choice: Choice): Omit<BoardProps, keyof Seating> => ({
  advice,
  suggestion: choice.move ?? advice?.[0],
  places: placesOf(advice, choice.move),
  attempt: choice.count,
  onAdvice: choice.choose,
});

/** The advised move that the user has picked in this position, if any. */
export function useChoice(position: string | undefined): Choice {
  const [chosen, setChosen] = useState<{ position?: string; move?: RatedMove; count: number }>({ count: 0 });
  return {
    move: chosen.position === position ? chosen.move : undefined,
    count: chosen.count,
    choose: (move) => setChosen({ position, move, count: chosen.count + 1 }),
  };
}
