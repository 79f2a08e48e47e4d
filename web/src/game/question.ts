import { useState } from 'preact/hooks';
import type { Advice, RatedMove } from '../engine/protocol';
import type { BoardProps, Game, Seating } from './adapter';
import { type Choice, useChoice } from './choice';

/** "Why not this?": a move that the user has set up, to have it valued beside the best. */
export interface Question {
  choice: Choice;
  /** For the request: the move that is asked about. */
  moves?: string[];
  /** Whether a tap on the board asks about its move, where it would otherwise play it. */
  picking: boolean;
  togglePicking(): void;
  ask(move: string): void;
  dismiss(): void;
}

/** It lasts as long as the position. */
export function useQuestion(position: string | undefined): Question {
  const choice = useChoice(position);
  const [state, setState] = useState<{ position?: string; move?: string; picking?: boolean }>({});
  if (state.position !== position) setState({ position });
  const { move, picking = false } = state.position === position ? state : {};
  const change = (next: typeof state): void => {
    setState({ ...next, position });
    choice.choose();
  };
  return {
    choice,
    moves: move ? [move] : undefined,
    picking,
    togglePicking: () => change({ picking: !picking }),
    ask: (asked) => change({ move: asked, picking }),
    dismiss: () => change({}),
  };
}

/** The move whose reason is told: the chosen one as the search now sees it, or the one asked about, or the best. */
export function toldOf(advice: Advice | undefined, { move: chosen }: Choice): RatedMove | undefined {
  const { moves = [], pairs = [], asked = [] } = advice ?? {};
  if (!chosen) return asked[0] ?? moves[0];
  return [...asked, ...pairs, ...moves].find(({ move }) => move === chosen.move) ?? chosen;
}

/** Has a board show the advice, and take questions as well as moves. */
export function questionProps(
  game: Game,
  advice: Advice | undefined,
  { choice, picking, ask }: Question,
  play: BoardProps['onMove'],
): Omit<BoardProps, keyof Seating> {
  const told = toldOf(advice, choice);
  return {
    advice: advice?.moves,
    pairs: advice?.pairs,
    suggestion: told,
    places: told?.places,
    against: told?.against,
    attempt: choice.count,
    onAdvice: choice.choose,
    onMove: picking ? ask : play,
    onAsk: game.confirmsMoves ? ask : undefined,
  };
}
