import type { DotsView } from '../engine/protocol';
import { range } from '../lists';
import { across, boxesOf, dotName, down, type Grid, linesOf } from './grid';

/** A position that is being drawn by hand. */
export interface Sketch extends Grid {
  players: number;
  turn: number;
  drawn: string[];
  owners: Record<string, number>;
  edited: boolean;
}

export const sketchOf = (view: DotsView): Sketch => ({
  rows: view.rows,
  columns: view.columns,
  players: view.players,
  turn: view.turn,
  drawn: linesOf(view).flatMap(({ name }) => (view.legal.includes(name) ? [] : [name])),
  owners: Object.fromEntries(view.boxes.map(({ box, player }) => [box, player])),
  edited: false,
});

export function closedBoxes(sketch: Sketch): DotsView['boxes'] {
  const drawn = new Set(sketch.drawn);
  return boxesOf(sketch)
    .filter(({ sides }) => sides.every((side) => drawn.has(side)))
    .map(({ name }) => ({ box: name, player: Math.min(sketch.owners[name] ?? 1, sketch.players) }));
}

/** It always names the mover, which a picture does not settle. */
export function sketchText(sketch: Sketch): string {
  const drawn = new Set(sketch.drawn);
  const owners = new Map(closedBoxes(sketch).map(({ box, player }) => [box, player]));
  const picture = range(sketch.rows + 1).flatMap((row) => [
    `+${range(sketch.columns)
      .map((column) => (drawn.has(across(row, column)) ? '--+' : '  +'))
      .join('')}`,
    range(row < sketch.rows ? sketch.columns + 1 : 0)
      .map((column) => `${drawn.has(down(row, column)) ? '|' : ' '}${owners.get(dotName(row, column)) ?? ' '} `)
      .join(''),
  ]);
  return ['game: dots', `players: ${sketch.players}`, `turn: ${sketch.turn}`, ...picture].join('\n');
}
