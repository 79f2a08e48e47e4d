import type { RoomEvent, RoomSeat, RoomState } from '../engine/protocol';
import { HUMAN, personName, playerName } from '../game/players';
import { t } from '../i18n';

interface Holder {
  name?: string;
  bot?: string;
}

export const isFree = ({ name, bot }: Holder): boolean => !name && !bot;

/** Whether a newcomer may sit there. A sheet gives up the seat of someone who has left a board unfinished. */
export const isOpen = ({ kind }: RoomState, seat: RoomSeat): boolean =>
  isFree(seat) || (kind === 'sheet' && seat.abandoned);

export function seatName({ seats }: { seats: Holder[] }, seat: number): string {
  const { name, bot } = seats[seat - 1] ?? {};
  const kinds = seats.map((holder) => holder.bot ?? HUMAN);
  return bot ? playerName(seat, undefined, kinds) : playerName(seat, personName(name));
}

/** The user's own seat is called as it is in a game against bots. */
export const shownNames = ({ room, you }: RoomEvent): string[] =>
  room.seats.map((_, index) => (you.seats.includes(index + 1) ? t('player.you') : seatName(room, index + 1)));

/** The seat for which the user makes the moves, if any. */
export const playedSeat = ({ room, you }: RoomEvent): number | undefined =>
  you.seats.find((seat) => !room.seats[seat - 1]?.stand_in);
