import { useState } from 'preact/hooks';

export interface Choice {
  move?: string;
  /** Counts the choices, so that a board can tell a new one from advice that has only been refined. */
  count: number;
  choose(move: string): void;
}

/** The advised move that the user has picked in this position, if any. */
export function useChoice(position: string | undefined): Choice {
  const [chosen, setChosen] = useState<{ position?: string; move?: string; count: number }>({ count: 0 });
  return {
    move: chosen.position === position ? chosen.move : undefined,
    count: chosen.count,
    choose: (move) => setChosen({ position, move, count: chosen.count + 1 }),
  };
}
