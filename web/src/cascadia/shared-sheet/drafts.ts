import { useMemo } from 'preact/hooks';
import { Observable, useObserved } from '../../observable';
import { browserKeys, browserText, onOtherTab, setBrowserText } from '../../storage/browser';
import type { Edited } from './boards';

// What this browser has entered in a room. Like the room's key, it is no entry, so no other device gets it.

const PREFIX = 'room-sheet:';
const VERSION = 1;
/** Older ones are dropped. Their sheets are still in the list of games. */
const KEPT_ROOMS = 20;

export interface Draft extends Edited {
  /** The fingerprint of the room's board that it was made from. */
  base: string;
  /** That of the last board that was sent, which the room may have taken without its answer arriving. */
  sent?: string;
}

/** The settings to change. Null takes one away. */
export type Patch = Record<string, string | null>;

export interface Drafts {
  updated?: number;
  /** By seat. */
  boards: Partial<Record<number, Draft>>;
  patch?: Patch;
  /** The tiles that the box lacks, and that the user stands by. */
  accepted?: string[];
  /** The sheet's copy in the list of games, as it was last written. */
  copy?: { id: string; updated: number; entry: string };
}

const writes = new Observable(0);
const tellWritten = (): void => writes.set(writes.value + 1);

onOtherTab((key) => key.startsWith(PREFIX) && tellWritten());

function parse(text: string | undefined): Drafts {
  try {
    const { format, ...drafts } = JSON.parse(text ?? '{}') as Drafts & { format?: number };
    return format === VERSION ? drafts : { boards: {} };
  } catch {
    return { boards: {} };
  }
}

export const draftsOf = (code: string): Drafts => parse(browserText(PREFIX + code));

function dropOldest(): void {
  const updatedAt = (key: string): number => parse(browserText(key)).updated ?? 0;
  const keys = browserKeys().filter((key) => key.startsWith(PREFIX));
  for (const key of keys.sort((a, b) => updatedAt(b) - updatedAt(a)).slice(KEPT_ROOMS)) setBrowserText(key, undefined);
}

/** `change` sees the drafts as they are now, which may be newer than what was last drawn. */
export function changeDrafts(code: string, change: (now: Drafts) => Partial<Drafts>): void {
  const now = draftsOf(code);
  setBrowserText(PREFIX + code, JSON.stringify({ format: VERSION, ...now, ...change(now), updated: Date.now() }));
  if (!now.updated) dropOldest();
  tellWritten();
}

export const changeDraft = (code: string, seat: number, change: (now?: Draft) => Draft | undefined): void =>
  changeDrafts(code, ({ boards }) => ({ boards: { ...boards, [seat]: change(boards[seat]) } }));

export function useDrafts(code: string): Drafts {
  useObserved(writes);
  const text = browserText(PREFIX + code);
  return useMemo(() => parse(text), [text]);
}
