import type { JSX } from 'preact';
import type { View } from '../engine/protocol';
import { Players } from './players';
import { totalsOf } from './result';

export interface Seating {
  view: View;
  names: string[];
  /** In Cascadia, whose board is shown. */
  shown: number;
  onShow(player: number): void;
}

/** The players of a view, with their scores. */
export const Seats = ({ view, names, shown, onShow }: Seating): JSX.Element => (
  <Players
    names={names}
    figures={totalsOf(view.score, view.players)}
    turn={view.over ? undefined : view.turn}
    resigned={view.score.resigned?.map(({ player }) => player)}
    shown={shown}
    onShow={view.game === 'cascadia' && view.players > 1 ? onShow : undefined}
  />
);
