import type { JSX } from 'preact';
import { PlayerMark, playerShape } from '../game/players';
import { formatNumber } from '../i18n';
import { range } from '../lists';

const [WIDTH, HEIGHT, LEFT, MARGIN, FOOT] = [340, 130, 38, 9, 16];

/** A figure for each game, where the game has one. */
interface Series {
  name: string;
  values: (number | undefined)[];
}

interface TrendProps {
  label: string;
  series: Series[];
  /** The scale ends at multiples of this. */
  unit: number;
  /** Whether the scale must reach zero. */
  signed?: boolean;
}

/** Figures over the games, oldest first. The list of games has them as text. */
export function Trend({ label, series, unit, signed }: TrendProps): JSX.Element {
  const known = series.flatMap(({ values }) => values.filter((value) => value !== undefined));
  if (signed) known.push(0);
  const high = unit * Math.ceil(Math.max(...known) / unit);
  const low = Math.min(high - unit, unit * Math.floor(Math.min(...known) / unit));
  const games = series[0]?.values.length ?? 0;
  const x = (index: number): number => LEFT + ((index + 0.5) * (WIDTH - LEFT - MARGIN)) / games;
  const y = (value: number): number => MARGIN + ((high - value) / (high - low)) * (HEIGHT - FOOT - 2 * MARGIN);
  const numbered = range(games).filter((index) => index % Math.ceil(games / 10) === 0);
  return (
    <figure>
      <svg class="graph trend" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
        {[high, low < 0 && high > 0 ? 0 : (high + low) / 2, low].map((value) => (
          <g key={value}>
            <path class="level" d={`M${LEFT} ${y(value)}H${WIDTH - MARGIN}`} />
            <text x={LEFT / 2 - 2} y={y(value)}>
              {formatNumber(value)}
            </text>
          </g>
        ))}
        {numbered.map((index) => (
          <text key={index} x={x(index)} y={HEIGHT - FOOT / 2}>
            {index + 1}
          </text>
        ))}
        {series.map(({ name, values }, place) => {
          const points = values.flatMap((value, index) => (value === undefined ? [] : [[x(index), y(value)]]));
          return (
            <g key={name} class={`player${place + 1}`}>
              <path class="course" d={`M${points.join('L')}`} />
              {points.map((point) => (
                <path
                  key={point[0]}
                  d={playerShape(place + 1)}
                  class="point"
                  transform={`translate(${point.join()}) scale(0.35)`}
                />
              ))}
            </g>
          );
        })}
      </svg>
      {series.length > 1 && (
        <figcaption class="row legend faint">
          {series.map(({ name }, place) => (
            <span key={name} class="row">
              <PlayerMark player={place + 1} />
              {name}
            </span>
          ))}
        </figcaption>
      )}
    </figure>
  );
}
