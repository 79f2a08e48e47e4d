import { range } from '../lists';
import type { Point } from '../ui/camera';

/** The side of a box, in the units of the drawing. */
export const BOX = 100;

export interface Grid {
  rows: number;
  columns: number;
}

/** A line, at its middle. */
export interface Line extends Point {
  name: string;
  vertical: boolean;
}

export const columnName = (column: number): string => String.fromCharCode(97 + column);
/** A box has the name of its top left dot. */
export const dotName = (row: number, column: number): string => `${columnName(column)}${row + 1}`;

export const dotNamed = (name: string): { row: number; column: number } => ({
  row: Number(name.slice(1)) - 1,
  column: name.charCodeAt(0) - 97,
});

export function boxCentre(name: string): Point {
  const { row, column } = dotNamed(name);
  return { x: (column + 0.5) * BOX, y: (row + 0.5) * BOX };
}

export const across = (row: number, column: number): string => `${dotName(row, column)}-${dotName(row, column + 1)}`;
export const down = (row: number, column: number): string => `${dotName(row, column)}-${dotName(row + 1, column)}`;

export function linesOf({ rows, columns }: Grid): Line[] {
  return range(rows + 1).flatMap((row) => [
    ...range(columns).map((column) => ({
      name: across(row, column),
      vertical: false,
      x: (column + 0.5) * BOX,
      y: row * BOX,
    })),
    ...range(row < rows ? columns + 1 : 0).map((column) => ({
      name: down(row, column),
      vertical: true,
      x: column * BOX,
      y: (row + 0.5) * BOX,
    })),
  ]);
}

export const boxesOf = ({ rows, columns }: Grid): { name: string; sides: string[] }[] =>
  range(rows).flatMap((row) =>
    range(columns).map((column) => ({
      name: dotName(row, column),
      sides: [across(row, column), across(row + 1, column), down(row, column), down(row, column + 1)],
    })),
  );
