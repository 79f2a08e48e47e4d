import type { JSX } from 'preact';
import type { Area } from '../engine/protocol';
import { playerShape } from '../game/players';
import { unique } from '../lists';
import { BOX, boxCentre, dotNamed, type Grid, type Line } from './grid';
import { type Notation, shownLine } from './notation';

// What a reason draws on the board.

/** A chain or a loop to come, in the colour and with the shape of the player who gets it. */
export const AreaMark = ({ area: { places, player } }: { area: Area }): JSX.Element => (
  <g class={`area player${player}`}>
    {places.map((box) => (
      <g key={box} transform={`translate(${boxCentre(box).x} ${boxCentre(box).y})`}>
        <rect x={-38} y={-38} width={76} height={76} rx={12} />
        <path d={playerShape(player)} />
      </g>
    ))}
  </g>
);

/** Writes the names of lines where they come from: on their dots, or in Little Golem's notation beside their middle. */
export function LineNames({ lines, grid, notation }: { lines: Line[]; grid: Grid; notation: Notation }): JSX.Element {
  const labels =
    notation === 'golem'
      ? lines.map(({ name, x, y, vertical }) => ({
          text: shownLine(name, grid, notation),
          x,
          y: y + (vertical ? -29 : 29),
        }))
      : unique(lines.flatMap(({ name }) => name.split('-'))).map((text) => {
          const { row, column } = dotNamed(text);
          return { text, x: column * BOX, y: row * BOX };
        });
  return (
    <>
      {labels.map(({ text, x, y }) => (
        <g key={text} class="line-name" transform={`translate(${x} ${y})`}>
          <rect x={-6 * text.length - 5} y={-13} width={12 * text.length + 10} height={26} rx={13} />
          <text>{text}</text>
        </g>
      ))}
    </>
  );
}
