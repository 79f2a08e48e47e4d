import type { JSX } from 'preact';
import type { RoomState } from '../engine/protocol';
import { t } from '../i18n';
import { Button } from '../ui/controls';
import { Icon } from '../ui/icons';
import { showError } from '../ui/notice';
import { Clock, clockWords } from './clock';
import type { RoomProps } from './connection';
import { proposer } from './proposal';
import { playedSeat, seatName } from './seats';

/** What stands under a player's name: the clock, whether they are there, and the hints that they have taken. */
export function SeatNote({ connection, event: { room }, seat }: RoomProps & { seat: number }): JSX.Element {
  const { name, present, stand_in: replaced, milliseconds, hints } = room.seats[seat - 1] ?? {};
  return (
    <>
      {milliseconds !== undefined && name && (
        <Clock milliseconds={milliseconds} since={room.running === seat ? connection.heardAt : undefined} />
      )}
      {name && (replaced || !present) && <span>{t(replaced ? 'room.standIn' : 'room.absent')}</span>}
      {!!hints && (
        <span class="hints" role="img" aria-label={t('room.hintsTaken', { count: hints })}>
          <Icon name="hint" />
          {hints}
        </span>
      )}
    </>
  );
}

/** The room's own rules, and who looks on. */
export const roomWords = ({ clock, hints, watchers }: RoomState): string =>
  [
    clock ? clockWords(clock) : t('room.clock.none'),
    t(hints ? 'room.hints.allowed' : 'room.hints.none'),
    watchers > 0 && t('room.watchers', { count: watchers }),
  ]
    .filter(Boolean)
    .join(' · ');

/** The ways on when somebody has gone: a bot for their seat, and for them the seat back. */
export function Absences(props: RoomProps): JSX.Element {
  const { room, you, view } = props.event;
  const [own] = you.seats;
  const { name = '', stand_in: replaced } = room.seats[(own ?? 0) - 1] ?? {};
  const resigned = view.score.resigned?.some(({ player }) => player === own);
  const played = playedSeat(props.event);
  return (
    <>
      {own && replaced && !resigned && (
        <div class="card proposal">
          <p role="alert">{t('room.replaced')}</p>
          <Button
            look="primary"
            label={t('room.return')}
            onClick={() => void props.connection.ask('sit', { seat: own, name }).catch(showError)}
          />
        </div>
      )}
      {played &&
        !room.proposal &&
        room.seats.map(
          ({ abandoned, stand_in: gone }, index) =>
            abandoned &&
            !gone &&
            index + 1 !== played && (
              <Button
                key={index}
                label={t('room.replace', { name: seatName(room, index + 1) })}
                onClick={proposer(props, 'bot', index + 1)}
              />
            ),
        )}
    </>
  );
}
