import type { JSX } from 'preact';
import { CascadiaTable } from '../cascadia/table';
import { DotsBoard } from '../dots/board';
import type { Seating } from '../game/seats';

interface CoachBoardProps extends Seating {
  onMove?(move: string): void;
  /** A move that is on its way to the engine, and one to point at. */
  pending?: string;
  suggestion?: string;
  places?: string[];
  /** When it changes, a move that was begun is dropped. */
  attempt?: number;
}

/** Either game's board, with the move and the places that the coach speaks of. */
export function CoachBoard({ view, pending, attempt, ...props }: CoachBoardProps): JSX.Element {
  if (view.game === 'dots') return <DotsBoard view={view} pending={pending ? [pending] : []} {...props} />;
  return <CascadiaTable view={view} pending={pending} choice={attempt} {...props} />;
}
