import type { ComponentChildren, JSX } from 'preact';
import { t, tOr } from '../i18n';

export const MAX_NAME_LENGTH = 24;

export const HUMAN = 'human';

/** Each player has a shape as well as a colour. They are about 20 units across. */
const SHAPES = [
  'M-9 0a9 9 0 1 0 18 0 9 9 0 1 0-18 0',
  'M0-11 11 0 0 11-11 0Z',
  'M0-10 10.5 8h-21Z',
  'M-8-8H8V8H-8Z',
  'M0-11 3-3.6 10.5-3.4 4.7 1.6 6.5 9 0 5-6.5 9-4.7 1.6-10.5-3.4-3-3.6Z',
  'M-3.5-10h7v6.5H10v7H3.5V10h-7V3.5H-10v-7h6.5Z',
];
export const playerShape = (player: number): string | undefined => SHAPES[player - 1];

export const PlayerMark = ({ player }: { player: number }): JSX.Element => (
  <svg class={`mark player${player}`} viewBox="-12 -12 24 24" aria-hidden="true">
    <path d={playerShape(player)} />
  </svg>
);

/** Whether a table with a column for each of them needs narrower ones to fit a phone. */
export const isCrowded = (players: unknown[]): boolean => players.length > 4;

interface PlayerColumnsProps {
  players: { seat: number }[];
  names: string[];
  /** The heading of one more column. */
  last?: string;
}

/** The head of a table with a column for each player. */
export const PlayerColumns = ({ players, names, last }: PlayerColumnsProps): JSX.Element => (
  <thead>
    <tr>
      <td />
      {players.map(({ seat }) => (
        <th key={seat} scope="col">
          <PlayerMark player={seat} />
          <span>{names[seat - 1]}</span>
        </th>
      ))}
      {last && <th scope="col">{last}</th>}
    </tr>
  </thead>
);

/** From a seat such as `best:time=0.5`. */
export function botName(seat: string): string {
  const [name = ''] = seat.split(':');
  const level = /^level(\d+)$/.exec(name)?.[1];
  return level ? t('bot.level', { level }) : tOr(`bot.${name}`, name);
}

/** A name that somebody else has chosen, which must not pass for the page's word for the user. */
export const personName = (name: string | undefined): string | undefined =>
  name?.toLowerCase() === t('player.you').toLowerCase() ? `“${name}”` : name;

/** A name of the user's own, or else what sits in the seat. */
export function playerName(player: number, given: string | undefined, seats: string[] = []): string {
  if (given && given !== `Player ${player}`) return given;
  const seat = seats[player - 1];
  const alike = seats.filter((other) => botName(other) === botName(seat ?? '')).length;
  if (!seat || (seat === HUMAN && alike > 1)) return t('player.numbered', { player });
  if (seat === HUMAN) return t('player.you');
  return alike > 1 ? `${botName(seat)} ${player}` : botName(seat);
}

interface PlayersProps {
  names: string[];
  figures: ComponentChildren[];
  /** A line under each name. */
  notes?: ComponentChildren[];
  /** Who is to move, if anyone. */
  turn?: number;
  resigned?: number[];
  /** Where each player has a board: whose is shown. */
  shown?: number;
  onShow?(player: number): void;
}

export function Players({ names, figures, notes, turn, resigned, shown, onShow }: PlayersProps): JSX.Element {
  return (
    <div class={`players of${names.length}`} role="group" aria-label={t('players')}>
      {names.map((name, index) => {
        const player = index + 1;
        const look = `player player${player}${player === turn ? ' to-move' : ''}`;
        const content = (
          <>
            <PlayerMark player={player} />
            <span class="name">
              {resigned?.includes(player) ? <s>{name}</s> : name}
              {notes && <small>{notes[index]}</small>}
            </span>
            <strong>{figures[index]}</strong>
          </>
        );
        return onShow ? (
          <button
            key={player}
            type="button"
            class={look}
            aria-pressed={player === shown}
            onClick={() => onShow(player)}
          >
            {content}
          </button>
        ) : (
          <div key={player} class={look}>
            {content}
          </div>
        );
      })}
    </div>
  );
}
