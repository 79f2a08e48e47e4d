import { Observable } from '../observable';

// The text that this browser holds under each key: in `localStorage`, or in this tab alone where that refuses it.

const PREFIX = 'kibitzer:';

/** What is under such a key can be made again, so it gives way when the storage is full. */
export const EXPENDABLE = 'review:';

const refused = new Map<string, string | undefined>();

/** The keys whose last write was refused, so that they live in this tab alone. */
export const unsaved = new Observable<string[]>([]);

const refusedKeys = (): string[] => [...refused.keys()].filter((key) => !key.startsWith(EXPENDABLE));

function tellRefused(): void {
  const keys = refusedKeys();
  if (keys.length + unsaved.value.length > 0) unsaved.set(keys);
}

export function browserText(key: string): string | undefined {
  if (refused.has(key)) return refused.get(key);
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function browserKeys(): string[] {
  try {
    const kept = Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
    return [...new Set([...kept, ...refused.keys()])];
  } catch {
    return [...refused.keys()];
  }
}

/** Drops what is expendable of the oldest game, whose id sorts first. False if there is none. */
function makeRoom(): boolean {
  try {
    const [oldest] = Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + EXPENDABLE))
      .sort();
    if (oldest) localStorage.removeItem(oldest);
    return !!oldest;
  } catch {
    return false;
  }
}

function attempt(key: string, text: string | undefined): boolean {
  try {
    if (text === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
  } catch {
    if (text !== undefined) {
      if (makeRoom()) return attempt(key, text);
      refused.set(key, text);
      return false;
    }
  }
  refused.delete(key);
  return true;
}

/** Also tries again what was refused before, since room may have been made. */
export function setBrowserText(key: string, text: string | undefined): void {
  if (attempt(key, text)) for (const waiting of refusedKeys()) if (!attempt(waiting, refused.get(waiting))) break;
  tellRefused();
}

/** Tells of each key that another tab has written or removed, with the text that it had before. */
export function onOtherTab(listener: (key: string, before: string | undefined, removed: boolean) => void): void {
  addEventListener('storage', ({ key, oldValue, newValue }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length), oldValue ?? undefined, newValue === null);
  });
}

// What another tab has written since is newer than what this one could not write.
onOtherTab((key, _, removed) => !removed && refused.delete(key) && tellRefused());
