import type { EnteredBoard, RoomSeat, Settings } from '../../engine/protocol';
import { isFields } from '../../storage/fields';
import { boardOf, emptyEntry, enteredBoard, type EntryBoard, withSettings } from '../entry/entry';

// A board as its player edits it, and as the room holds it.

/** All that undo restores of a board. */
export interface Edited {
  board: EntryBoard;
  /** Whether it is entered as a quick score. */
  quick: boolean;
  /** Those under which it was entered. */
  settings: Settings;
}

/** A board as it is sent. The room passes on `unsure`, which counts the cells of its photo that are still in doubt. */
export type SentBoard = EnteredBoard & { unsure?: number };

export const boardIn = (seat: RoomSeat | undefined): SentBoard | undefined => seat?.board as SentBoard | undefined;

export function entryBoardOf(entered: EnteredBoard = {}): EntryBoard {
  const { nature, passes = 0, tiles = [], corridors, token_count: tokenCount, own, taken } = entered;
  const natureGiven = nature !== undefined;
  return { name: '', nature: nature ?? 0, natureGiven, passes, tiles, corridors, tokenCount, own, taken };
}

export const editedOf = (board: SentBoard | undefined, settings: Settings): Edited => ({
  board: entryBoardOf(board),
  quick: !!board?.corridors,
  settings,
});

/** Another player may have changed the cards since. */
export function underSettings({ board, quick, settings: before }: Edited, settings: Settings): Edited {
  const entry = withSettings({ ...emptyEntry(1), settings: before, boards: [board] }, settings);
  return { board: boardOf(entry, 1), quick, settings };
}

export const sentOf = ({ board, ...mode }: Edited): SentBoard => ({
  ...enteredBoard(board, mode, false),
  name: undefined,
  unsure: board.unsure?.length || undefined,
});

const sortingKeys = (_key: string, value: unknown): unknown =>
  isFields(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** The same text for the same board, in whatever order its keys come back. */
export const fingerprintOf = (board: SentBoard | undefined): string =>
  JSON.stringify([entryBoardOf(board), board?.unsure], sortingKeys);
