import type { JSX } from 'preact';
import type { Review } from '../engine/protocol';
import { formatNumber } from '../i18n';
import { clamp } from '../lists';
import { isFault } from './comment';

const [WIDTH, HEIGHT, LEFT, MARGIN] = [340, 130, 30, 9];

interface GraphProps {
  label: string;
  review: Review;
  /** The index of the move that is shown. */
  ply: number;
  onGo(ply: number): void;
}

/** Each player's standing after every move. Where one's gain is the other's loss, one line says it all. */
export function Graph({ label, review, ply, onGo }: GraphProps): JSX.Element {
  const { moves, standings, players, zero_sum: duel } = review;
  const seats = (duel ? players.slice(0, 1) : players).map(({ seat }) => seat);
  const course = (seat: number): number[] =>
    [standings, ...moves.map((move) => move.standings)].map((values) => values[seat - 1] ?? 0);
  const values = seats.flatMap(course);
  const reach = Math.max(2, ...values.map(Math.abs));
  const high = Math.ceil(duel ? reach : Math.max(...values) + 0.5);
  const low = duel ? -high : Math.floor(Math.min(...values) - 0.5);
  const step = (WIDTH - LEFT - MARGIN) / moves.length;
  const x = (index: number): number => LEFT + index * step;
  const y = (value: number): number => MARGIN + ((high - value) / (high - low)) * (HEIGHT - 2 * MARGIN);
  const line = (points: number[]): string => `M${points.map((value, index) => `${x(index)} ${y(value)}`).join('L')}`;
  const area = (side: typeof Math.max): string => `${line(course(1).map((value) => side(value, 0)))}V${y(0)}H${LEFT}Z`;

  const seek = ({ currentTarget, clientX }: JSX.TargetedMouseEvent<SVGSVGElement>): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    onGo(clamp(Math.round((((clientX - left) / width) * WIDTH - LEFT) / step) - 1, 0, moves.length - 1));
  };
  return (
    <svg class="graph" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label} onClick={seek}>
      {[high, Math.round((high + low) / 2), low].map((value) => (
        <g key={value}>
          <path class="level" d={`M${LEFT} ${y(value)}H${WIDTH - MARGIN}`} />
          <text x={LEFT / 2 - 2} y={y(value)}>
            {formatNumber(duel ? Math.abs(value) : value)}
          </text>
        </g>
      ))}
      {duel && <path class="lead player1" d={area(Math.max)} />}
      {duel && <path class="lead player2" d={area(Math.min)} />}
      {seats.map((seat) => (
        <path key={seat} class={`course player${duel ? 0 : seat}`} d={line(course(seat))} />
      ))}
      <path class="now" d={`M${x(ply + 1)} 0V${HEIGHT}`} />
      {moves.map(
        ({ grade, player, standings: after }, index) =>
          isFault(grade) && (
            <circle key={index} class={grade} cx={x(index + 1)} cy={y(after[duel ? 0 : player - 1] ?? 0)} r={3.5} />
          ),
      )}
    </svg>
  );
}
