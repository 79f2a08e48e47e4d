import { maxBy } from '../../lists';
import { useObserved } from '../../observable';
import type { RoomProps } from '../../rooms/connection';
import { savedId } from '../../rooms/finished';
import { items, putItem, storageKeyOf } from '../../storage/items';
import { unsaved } from '../../storage/local';
import { useTask } from '../../task';
import { type Entry, type EntryItem, isFilled } from '../entry/entry';
import { changeDrafts, draftsOf } from './drafts';

/** The room writes each receipt to its disk, so one is sent only when the sheet has come to rest. */
const QUIET_MS = 1000;

/** A player who stands up takes their board along. */
const losesBoard = (before: Entry, after: Entry): boolean =>
  before.boards.some((board, index) => isFilled(board) && !after.boards[index]?.name);

const isUnedited = ({ copied, updated }: EntryItem): boolean => copied?.updated === updated;

const numberOf = ({ copied }: EntryItem): number => copied?.number ?? 0;

/** Whether one copy of a shared sheet can take the place of another. One that the user has edited is kept. */
export const supersedes = (item: EntryItem, other: EntryItem): boolean =>
  [item, other].every(isUnedited) && numberOf(item) >= numberOf(other) && !losesBoard(other.entry, item.entry);

/** Devices that share a store come to the same id, and so save one copy. */
function freeId(code: string): string {
  let count = 1;
  while (items.value.has(savedId(code, count))) count++;
  return savedId(code, count);
}

/** It replaces the latest copy, or else is saved beside it. */
function writeCopy(code: string, number: number, entry: Entry): void {
  const text = JSON.stringify(entry);
  if (draftsOf(code).copy?.entry === text) return;
  const copies = [...items.value.values()].filter(
    (item): item is EntryItem => item.kind === 'sheet' && item.room === code,
  );
  const known = maxBy(copies.filter(isUnedited), numberOf);
  const isFree = known && !losesBoard(known.entry, entry);
  const id = isFree ? known.id : freeId(code);
  const updated = Math.max(Date.now(), isFree ? known.updated + 1 : 0);
  putItem({ id, updated, kind: 'sheet', mode: 'tiles', entry, room: code, copied: { number, updated } });
  changeDrafts(code, () => ({ copy: { id, updated, entry: text } }));
}

/** Keeps the sheet in the list of games of whoever has a seat, and tells the room once it is saved. */
export function useCopy({ connection, event: { room, you } }: RoomProps, entry: Entry): void {
  const { code } = connection;
  const refused = useObserved(unsaved).length;
  const online = useObserved(connection.link) === 'online';
  const wanted = you.seats.length > 0 && entry.boards.some(isFilled);
  useTask(wanted ? JSON.stringify(entry) : undefined, () => writeCopy(code, room.number, entry));
  useTask(wanted && online ? `${room.number} ${refused}` : undefined, (signal) => {
    const tell = (): void => {
      const { copy } = draftsOf(code);
      if (signal.aborted || !copy || unsaved.value.includes(storageKeyOf(copy))) return;
      // It only lets the room expire sooner, so a refusal costs nothing.
      connection.ask('received', { number: room.number }).catch(() => undefined);
    };
    setTimeout(tell, QUIET_MS);
  });
}
