import type { ComponentChildren, JSX } from 'preact';
import { gameOf, type Seating } from './adapter';
import { Players } from './players';
import { totalsOf } from './result';

/** The players of a view, with their scores. */
export const Seats = ({
  view,
  names,
  shown,
  onShow,
  notes,
}: Seating & { notes?: ComponentChildren[] }): JSX.Element => (
  <Players
    names={names}
    notes={notes}
    figures={totalsOf(view.score, view.players).map((total, seat) =>
      gameOf(view).hasScore(view, seat + 1) ? total : '–',
    )}
    turn={view.over ? undefined : view.turn}
    resigned={view.score.resigned?.map(({ player }) => player)}
    shown={shown}
    onShow={gameOf(view).boardPerPlayer && view.players > 1 ? onShow : undefined}
  />
);
