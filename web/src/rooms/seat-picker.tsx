import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { MAX_NAME_LENGTH, PlayerMark } from '../game/players';
import { t } from '../i18n';
import { prefer, preferences } from '../storage/preferences';
import { Button, Problem } from '../ui/controls';
import { ignoreSecondTap } from '../ui/second-tap';
import type { RoomProps } from './connection';
import { isFree, isOpen, seatName } from './seats';

/** A name, and the seats with a button for each that is free. `extra` adds to a seat's row. */
export function SeatPicker(props: RoomProps & { extra?(seat: number): JSX.Element | false }): JSX.Element {
  const { connection, event, extra } = props;
  const { room, you } = event;
  // On a sheet, further seats are taken for others, whose names are not the user's.
  const isForOthers = room.kind === 'sheet' && you.seats.length > 0;
  const [typed, setTyped] = useState(isForOthers ? '' : (preferences.value.name ?? ''));
  const [problem, setProblem] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  const id = useId();
  const name = typed.trim();
  const [own] = you.seats;

  const settle = (answer: Promise<void>): void => {
    ignoreSecondTap();
    setProblem(undefined);
    answer.catch((error: Error) => setProblem(error.message));
  };
  const sit = (seat: number | undefined): void => {
    if (seat === undefined) return;
    // A board that is taken over is still its player's.
    const kept = you.seats.includes(seat) ? undefined : room.seats[seat - 1]?.name;
    if (kept) return settle(connection.ask('sit', { seat, name: kept }));
    if (!name) {
      setProblem(t('room.name.missing'));
      return field.current?.focus();
    }
    if (!isForOthers) prefer({ name });
    settle(connection.ask('sit', { seat, name }));
  };
  const firstFree = room.seats.findIndex(isFree) + 1 || undefined;
  const renames = room.kind === 'game' && own !== undefined && name !== room.seats[own - 1]?.name;

  return (
    <>
      <div class="field">
        <label for={id}>{t(isForOthers ? 'room.name.other' : 'room.name')}</label>
        <div class="row">
          <input
            ref={field}
            id={id}
            type="text"
            autocomplete="nickname"
            maxLength={MAX_NAME_LENGTH}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            onKeyDown={({ key }) => key === 'Enter' && sit(renames ? own : own ? undefined : firstFree)}
          />
          {renames && name && <Button label={t('room.rename')} onClick={() => sit(own)} />}
        </div>
      </div>
      {problem && <Problem>{problem}</Problem>}
      <ul class="room-seats">
        {room.seats.map((holder, index) => {
          const seat = index + 1;
          return (
            <li key={seat}>
              <PlayerMark player={seat} />
              <span>
                <bdi>{isFree(holder) ? t('room.free') : seatName(room, seat)}</bdi>
                {you.seats.includes(seat) && <small>{t('room.yours')}</small>}
                {holder.name && !holder.present && <small>{t('room.absent')}</small>}
              </span>
              {extra?.(seat)}
              {isOpen(room, holder) && (
                <Button look={own ? 'plain' : 'primary'} label={t('room.sit', { seat })} onClick={() => sit(seat)} />
              )}
              {you.seats.includes(seat) && (
                <Button label={t('room.stand')} onClick={() => settle(connection.ask('stand', { seat }))} />
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}
