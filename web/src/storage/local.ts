import { Observable } from '../observable';

const PREFIX = 'kibitzer:';
const VERSION = 1;

/** The keys whose last write was refused, so that they live in this tab alone. */
export const unsaved = new Observable<string[]>([]);

/** Nothing for an entry that is absent, damaged or from a later version. It is then left as it is. */
export function load(key: string): object | undefined {
  try {
    const value = JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') as { version?: unknown } | null;
    return value?.version === VERSION ? value : undefined;
  } catch {
    return undefined;
  }
}

const waiting = new Map<string, object | undefined>();

/** Tries again all that was refused before, since room may have been made. */
export function save(key: string, value: object | undefined): void {
  waiting.delete(key);
  for (const [name, entry] of [[key, value] as const, ...waiting]) {
    try {
      if (entry) localStorage.setItem(PREFIX + name, JSON.stringify({ ...entry, version: VERSION }));
      else localStorage.removeItem(PREFIX + name);
      waiting.delete(name);
    } catch {
      waiting.set(name, entry);
    }
  }
  if (waiting.size + unsaved.value.length > 0) unsaved.set([...waiting.keys()]);
}

// What another tab has written since is newer than what this one could not write.
onSavedElsewhere((key) => waiting.delete(key) && unsaved.set([...waiting.keys()]));

/** Tells of each key that another tab has written. */
export function onSavedElsewhere(listener: (key: string) => void): void {
  addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length)));
}

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  } catch {
    return [];
  }
}
