import type { Hex } from '../../engine/protocol';
import { range } from '../../lists';
import { placeOf } from './entry';

/** A block of cells by its first and last rows and columns. */
export interface Grid {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** As many columns as a phone shows at the size of a finger. */
const SIDE = 7;
const BLANK: Grid = { top: 1, bottom: SIDE, left: 1, right: SIDE };

function spanOf(hexes: Hex[]): Grid {
  const places = hexes.map(placeOf);
  const [rows, columns] = [places.map(({ row }) => row), places.map(({ column }) => column)];
  return { top: Math.min(...rows), bottom: Math.max(...rows), left: Math.min(...columns), right: Math.max(...columns) };
}

/** The same grid if the cells are all in it. */
export function covering(grid: Grid, hexes: Hex[]): Grid {
  const { top, bottom, left, right } = spanOf(hexes);
  return {
    top: Math.min(grid.top, top),
    bottom: Math.max(grid.bottom, bottom),
    left: Math.min(grid.left, left),
    right: Math.max(grid.right, right),
  };
}

/** The blank grid, moved and widened no more than the cells need. */
export function gridFor(hexes: Hex[]): Grid {
  const span = spanOf(hexes);
  const top = Math.min(span.top, Math.max(BLANK.top, span.bottom - SIDE + 1));
  const left = Math.min(span.left, Math.max(BLANK.left, span.right - SIDE + 1));
  return covering({ top, bottom: top + SIDE - 1, left, right: left + SIDE - 1 }, hexes);
}

export const enlarged = ({ top, bottom, left, right }: Grid): Grid => ({
  top: top - 1,
  bottom: bottom + 1,
  left: left - 1,
  right: right + 1,
});

export const cellsOf = ({ top, bottom, left, right }: Grid): Hex[] =>
  range(bottom - top + 1, top).flatMap((row) =>
    range(right - left + 1, left).map((column) => ({ q: column - (row >> 1) - 1, r: row - 1 })),
  );
