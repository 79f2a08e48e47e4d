import { toUrlBase64 } from '../storage/base64';
import { browserText, setBrowserText } from '../storage/browser';

// The key that holds this browser's seat in each room. It is plain text and no entry, so neither the server's store,
// which other devices share, nor a backup ever gets it.

const SECRET_BYTES = 18;

/** A room's code or a key. `crypto.randomUUID` is missing on a page that comes over plain HTTP. */
export const newSecret = (): string => toUrlBase64(crypto.getRandomValues(new Uint8Array(SECRET_BYTES)));

/** From a part of a link, without whatever a message has put after it. Nothing if it is cut short. */
export const secretIn = (part: string): string | undefined => /^[\w-]{22,64}/.exec(part)?.[0];

export const keepKey = (code: string, key: string): void => setBrowserText(`room-key:${code}`, key);

/** It is made on the first visit. */
export function keyOf(code: string): string {
  const kept = browserText(`room-key:${code}`);
  if (kept) return kept;
  const key = newSecret();
  keepKey(code, key);
  return key;
}

/** Whether this browser's key had a seat when it was last in the room. */
export const wasSeated = (code: string): boolean => browserText(`room-seated:${code}`) !== undefined;

export const noteSeated = (code: string, seated: boolean): void =>
  setBrowserText(`room-seated:${code}`, seated ? 'yes' : undefined);
