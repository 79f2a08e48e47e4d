import type { JSX } from 'preact';
import { playerShape } from '../game/players';
import { range } from '../lists';
import type { Rect } from '../ui/camera';
import type { Target } from '../ui/viewport';
import { BOX, boxCentre, columnName, type Grid, type Line, linesOf } from './grid';
import type { Notation } from './notation';

// The parts are drawn in libs/dots/display/symbols.svg, and only placed here.

const MARGIN = 54;
const HALF = BOX / 2;

/** Little Golem also numbers the rows of boxes, where the value of a line on the border needs the room. */
const numbersShift = (notation: Notation): number => (notation === 'golem' ? 12 : 0);

export const boundsOf = ({ rows, columns }: Grid, notation: Notation = 'dots'): Rect => ({
  x: -MARGIN - numbersShift(notation),
  y: -MARGIN,
  width: columns * BOX + 2 * MARGIN + numbersShift(notation),
  height: rows * BOX + 2 * MARGIN,
});

export const LineArt = ({ line, symbol, look }: { line: Line; symbol: string; look?: string }): JSX.Element => (
  <use
    class={look}
    href={`#${symbol}`}
    transform={`translate(${line.x} ${line.y}) rotate(${line.vertical ? 90 : 0})`}
  />
);

/** Every point of the board belongs to its nearest line. */
export const lineTarget = (line: Line, label: string, onPick?: () => void): Target => ({
  id: line.name,
  x: line.x,
  y: line.y,
  label,
  outline: `M${-HALF} 0 0 ${-HALF} ${HALF} 0 0 ${HALF}Z`,
  preview: line.vertical ? 'M-5-44h10v88h-10Z' : 'M-44-5h88v10h-88Z',
  onPick,
});

interface DrawingProps {
  grid: Grid;
  /** Who drew each line; 0 where that is not known. */
  drawn: Map<string, number>;
  boxes: { box: string; player: number }[];
  marked?: string[];
  notation?: Notation;
}

function Coordinates({ grid, notation }: { grid: Grid; notation: Notation }): JSX.Element {
  const golem = notation === 'golem';
  const perBox = golem ? 2 : 1;
  return (
    <>
      {range(perBox * grid.columns + 1).map((column) => (
        <text key={column} class="coordinate" x={(column * BOX) / perBox} y={-36}>
          {columnName(column)}
        </text>
      ))}
      {range(perBox * grid.rows + 1).map((row) => (
        <text key={`row ${row}`} class="coordinate" x={-36 - numbersShift(notation)} y={(row * BOX) / perBox}>
          {1 + (golem ? 2 * grid.rows - row : row)}
        </text>
      ))}
    </>
  );
}

export function DotsDrawing({ grid, drawn, boxes, marked = [], notation = 'dots' }: DrawingProps): JSX.Element {
  const lines = linesOf(grid);
  return (
    <g class="dots">
      <Coordinates grid={grid} notation={notation} />
      {boxes.map(({ box, player }) => (
        <g key={box} class={`box player${player}`} transform={`translate(${boxCentre(box).x} ${boxCentre(box).y})`}>
          <use href="#owned-box" />
          <path class="pop" d={playerShape(player)} />
        </g>
      ))}
      {/* One open line is stretched along each row and column, which keeps a large board quick. */}
      {range(grid.rows + 1).map((row) => (
        <use key={row} href="#open-line" x={HALF} y={row * BOX} transform={`scale(${grid.columns} 1)`} />
      ))}
      {range(grid.columns + 1).map((column) => (
        <use key={column} href="#open-line" x={HALF} y={-column * BOX} transform={`rotate(90) scale(${grid.rows} 1)`} />
      ))}
      {lines.map(
        (line) => marked.includes(line.name) && <LineArt key={line.name} line={line} symbol="line-highlight" />,
      )}
      {lines.map(
        (line) =>
          drawn.has(line.name) && (
            <LineArt
              key={line.name}
              line={line}
              symbol="drawn-line"
              look={`line player${drawn.get(line.name)}${marked.includes(line.name) ? ' fresh' : ''}`}
            />
          ),
      )}
      {range(grid.rows + 1).map((row) =>
        range(grid.columns + 1).map((column) => <use key={column} href="#dot" x={column * BOX} y={row * BOX} />),
      )}
    </g>
  );
}
