import type { JSX } from 'preact';
import { gameOf } from '../game/adapter';
import { announceDeletion } from '../game/deletion';
import { SavedLink } from '../game/saved';
import { t } from '../i18n';
import { useObserved } from '../observable';
import { href } from '../router';
import { Button } from '../ui/controls';
import { CatchUp } from './catch-up';
import { type KnownRoom, knownRooms, listedRooms } from './listing';
import { isFree, seatName } from './seats';

function detailOf(room: KnownRoom): string {
  const taken = room.seats.flatMap((seat, index) =>
    isFree(seat) ? [] : [`${seatName(room, index + 1)} ${seat.total ?? ''}`.trim()],
  );
  return [taken.join(', '), t(room.waiting ? 'room.waiting' : 'library.going')].filter(Boolean).join(' · ');
}

/** The rooms that go on: all of them, or the `recent` ones under a heading. */
export function RoomList({ recent }: { recent?: number }): JSX.Element | null {
  const rooms = listedRooms(useObserved(knownRooms)).slice(0, recent);
  const forget = (code: string, room: KnownRoom): void => {
    knownRooms.write(code, undefined);
    announceDeletion(() => knownRooms.write(code, room));
  };
  if (rooms.length === 0) return null;
  return (
    <>
      <CatchUp />
      {recent && <h2>{t('room.list')}</h2>}
      <ul class="saved card" aria-label={t('room.list')}>
        {rooms.map(([code, room]) => (
          <li key={code}>
            <SavedLink
              address={href('room', code)}
              icon="people"
              title={[
                t(gameOf(room).words.title),
                room.kind === 'sheet' ? t('room.sheet') : room.variant.replace('x', '×'),
              ]
                .filter(Boolean)
                .join(' · ')}
              detail={detailOf(room)}
              updated={room.updated}
            />
            <Button look="bare" icon="trash" label={t('room.forget')} onClick={() => forget(code, room)} />
          </li>
        ))}
      </ul>
    </>
  );
}
