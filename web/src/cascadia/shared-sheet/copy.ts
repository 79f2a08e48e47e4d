import { useObserved } from '../../observable';
import type { RoomProps } from '../../rooms/connection';
import { createItem, items, putItem, storageKeyOf } from '../../storage/items';
import { unsaved } from '../../storage/local';
import { useTask } from '../../task';
import { type Entry, type EntryItem, isFilled } from '../entry/entry';
import { changeDrafts, draftsOf } from './drafts';

/** The room writes each receipt to its disk, so one is sent only when the sheet has come to rest. */
const QUIET_MS = 1000;

/** A player who stands up takes their board along. */
const losesBoard = (before: Entry, after: Entry): boolean =>
  before.boards.some((board, index) => isFilled(board) && !after.boards[index]?.name);

/** A copy that the user has edited since, or that would lose a board, stays as it is, and a new one is made beside it. */
function writeCopy(code: string, entry: Entry): void {
  const { copy } = draftsOf(code);
  const text = JSON.stringify(entry);
  if (copy?.entry === text) return;
  const known = items.value.get(copy?.id ?? '');
  const fields = { kind: 'sheet', mode: 'tiles', entry, room: code } satisfies Partial<EntryItem>;
  const isFree = known?.kind === 'sheet' && known.updated === copy?.updated && !losesBoard(known.entry, entry);
  const rewritten = isFree && { ...fields, id: known.id, updated: Math.max(Date.now(), known.updated + 1) };
  if (rewritten) putItem(rewritten);
  const { id, updated } = rewritten || createItem(fields);
  changeDrafts(code, () => ({ copy: { id, updated, entry: text } }));
}

/** Keeps the sheet in the list of games of whoever has a seat, and tells the room once it is saved. */
export function useCopy({ connection, event: { room, you } }: RoomProps, entry: Entry): void {
  const { code } = connection;
  const refused = useObserved(unsaved).length;
  const online = useObserved(connection.link) === 'online';
  const wanted = you.seats.length > 0 && entry.boards.some(isFilled);
  useTask(wanted ? JSON.stringify(entry) : undefined, () => writeCopy(code, entry));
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
