import { Observable } from '../observable';
import { browserKeys, browserText, onOtherTab, setBrowserText } from './browser';
import { type Envelope, follows, pack, unpack } from './envelope';

// Everything that is saved, by key. With a server, the browser holds only what the server has not yet taken.

export { unsaved } from './browser';

/**
 * `loading` lasts until the server's first answer; `refused` is a device that lacks the server's token. For a guest, whose
 * games the server does not keep, it becomes `none`.
 */
export type ServerState = 'none' | 'loading' | 'synced' | 'away' | 'refused' | 'failing';

/** Filled in by `sync.ts`, where there is a server. */
export const server = {
  state: new Observable<ServerState>('none'),
  isGuest: false,
  texts: new Map<string, string>(),
  onWrite: (): void => undefined,
};

/** Language and colours belong to a device. */
export const belongsOnServer = (key: string): boolean => server.state.value !== 'none' && key !== 'preferences';

const envelopeOf = (key: string): Envelope | undefined => unpack(browserText(key)) ?? unpack(server.texts.get(key));

/** Nothing for an entry that is absent, damaged or from a later version. It is then left as it is. */
export const load = (key: string): object | undefined => envelopeOf(key)?.value;

export function save(key: string, value: object | undefined): void {
  // The server must hear of a deletion too, so with one it is written down.
  setBrowserText(key, value || belongsOnServer(key) ? pack(value, [envelopeOf(key)]) : undefined);
  server.onWrite();
}

export const storedKeys = (): string[] =>
  [...new Set([...browserKeys(), ...server.texts.keys()])].filter((key) => load(key) !== undefined);

const listeners: ((key: string) => void)[] = [];

/** Tells of each key that was written by another tab, another device, or the import of a backup. */
export const onSavedElsewhere = (listener: (key: string) => void): void => void listeners.push(listener);

export const tellSavedElsewhere = (key: string): void => listeners.forEach((listener) => listener(key));

onOtherTab((key, before, removed) => {
  if (removed && belongsOnServer(key)) {
    // The other tab has handed this entry to the server, so it is still there.
    const [handed, known] = [unpack(before), unpack(server.texts.get(key))];
    if (before && handed && (!known || follows(handed, known))) server.texts.set(key, before);
  } else {
    tellSavedElsewhere(key);
  }
});
