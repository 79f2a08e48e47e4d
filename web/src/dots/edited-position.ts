import type { DotsView } from '../engine/protocol';
import { range } from '../lists';
import { across, boxesOf, dotName, down, type Grid, linesOf } from './grid';

/** A position that is being drawn by hand. */
export interface EditedPosition extends Grid {
  players: number;
  turn: number;
  drawn: string[];
  owners: Record<string, number>;
  edited: boolean;
}

export const editedPositionOf = (view: DotsView): EditedPosition => ({
  rows: view.rows,
  columns: view.columns,
  players: view.players,
  turn: view.turn,
  drawn: linesOf(view).flatMap(({ name }) => (view.legal.includes(name) ? [] : [name])),
  owners: Object.fromEntries(view.boxes.map(({ box, player }) => [box, player])),
  edited: false,
});

export function closedBoxes(position: EditedPosition): DotsView['boxes'] {
  const drawn = new Set(position.drawn);
  return boxesOf(position)
    .filter(({ sides }) => sides.every((side) => drawn.has(side)))
    .map(({ name }) => ({ box: name, player: Math.min(position.owners[name] ?? 1, position.players) }));
}

/** It always names the mover, which a picture does not settle. */
export function editedPositionText(position: EditedPosition): string {
  const drawn = new Set(position.drawn);
  const owners = new Map(closedBoxes(position).map(({ box, player }) => [box, player]));
  const picture = range(position.rows + 1).flatMap((row) => [
    `+${range(position.columns)
      .map((column) => (drawn.has(across(row, column)) ? '--+' : '  +'))
      .join('')}`,
    range(row < position.rows ? position.columns + 1 : 0)
      .map((column) => `${drawn.has(down(row, column)) ? '|' : ' '}${owners.get(dotName(row, column)) ?? ' '} `)
      .join(''),
  ]);
  return ['game: dots', `players: ${position.players}`, `turn: ${position.turn}`, ...picture].join('\n');
}
