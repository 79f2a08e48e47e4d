import type { GameName, RoomEvent, RoomState } from '../engine/protocol';
import { findGame, gameOf } from '../game/adapter';
import { summaryOf } from '../game/start';
import { Entries } from '../storage/entries';
import { type Fields, isListOf } from '../storage/fields';
import { useTask } from '../task';

/** What a device remembers of a room that goes on, so that it is in the list and outlives the server. */
export interface KnownRoom {
  kind: RoomState['kind'];
  game: GameName;
  variant: string;
  seats: { name?: string; bot?: string; total?: number }[];
  waiting: boolean;
  /** The last position that was seen, without secrets, since other devices and backups get it. */
  text: string;
  /** The room's number. Of two versions of an entry, the one with more steps is kept. */
  steps: number;
  updated: number;
}

const isOptionalText = (value: unknown): boolean => value === undefined || typeof value === 'string';

const isKnownRoom = ({ game, variant, seats, text, updated }: Fields): boolean =>
  !!findGame(game) &&
  [variant, text].every((value) => typeof value === 'string') &&
  typeof updated === 'number' &&
  isListOf(seats, ({ name, bot }) => [name, bot].every(isOptionalText));

/** By their codes. */
export const knownRooms = new Entries<KnownRoom>('room:');

/** Newest first, without those that a backup has brought in damaged. */
export const listedRooms = (rooms: ReadonlyMap<string, KnownRoom>): [code: string, room: KnownRoom][] =>
  [...rooms].filter(([, room]) => isKnownRoom({ ...room })).sort(([, a], [, b]) => b.updated - a.updated);

function describe({ room, view }: RoomEvent): Omit<KnownRoom, 'updated'> {
  const summary = summaryOf(view);
  const scored = room.kind === 'game' && room.phase !== 'waiting';
  return {
    kind: room.kind,
    game: view.game,
    variant: summary.variant,
    seats: room.seats.map(({ name, bot }, index) => ({
      name,
      bot,
      total: scored ? summary.totals[index] : undefined,
    })),
    waiting: room.phase === 'waiting',
    text: gameOf(view).publicText(view),
    steps: room.number,
  };
}

/** Keeps the room's line in the list up to date. It goes once the game is over and the user has been given it. */
export function useListing(event: RoomEvent): void {
  const { room, you } = event;
  const entry = room.phase === 'over' && you.finished.length === 0 ? undefined : describe(event);
  useTask(JSON.stringify(entry) ?? '', () => {
    const known = knownRooms.value.get(room.code);
    if (JSON.stringify(entry) === JSON.stringify(known && { ...known, updated: undefined })) return;
    knownRooms.write(room.code, entry && { ...entry, updated: Date.now() });
  });
}
