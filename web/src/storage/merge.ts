import { itemTypeOf } from '../game/adapter';
import { isObject } from './fields';
import type { Item } from './items';
import { load, save, tellSavedElsewhere } from './local';

// Two values for one key meet when a backup is imported, or when two devices changed one thing unaware of each other.

/** Fields that say what is shown, or that each move replaces, so that a difference in them loses nothing. */
const TRANSIENT_FIELDS = ['updated', 'line', 'ply', 'pending', 'summary'];

/** Whether all that was played or entered in `part` is in `whole` too. A game's text grows only at its end. */
function contains(whole: unknown, part: unknown, ignored: string[]): boolean {
  if (typeof part === 'string') return typeof whole === 'string' && whole.startsWith(part.trimEnd());
  if (Array.isArray(part))
    return part.every((element) => Array.isArray(whole) && whole.some((other) => contains(other, element, ignored)));
  if (!isObject(part)) return part === whole;
  return Object.entries(part).every(
    ([name, value]) => ignored.includes(name) || (isObject(whole) && contains(whole[name], value, ignored)),
  );
}

/** The same for two items. A move that waited for the engine in `part` may have been played in `whole`. */
const includes = (whole: Item, part: Item): boolean =>
  contains(whole, part, [...TRANSIENT_FIELDS, ...(itemTypeOf(part)?.transientFields ?? [])]) &&
  ('pending' in part ? (part.pending ?? []) : []).every((move) => JSON.stringify(whole).includes(move));

function keepCopy(item: Item): string {
  // The id depends on the item alone, so a second import of one backup adds nothing.
  const id = `${item.id}-${item.updated.toString(36)}`;
  if (!load(`item:${id}`)) {
    save(`item:${id}`, { ...item, id });
    tellSavedElsewhere(`item:${id}`);
  }
  return id;
}

/** An item that went two ways, and the id under which the way that came second is kept. */
export interface Fork {
  id: string;
  copy: string;
}

function mergeItems(kept: Item, incoming: Item, onFork?: (fork: Fork) => void): Item {
  const [newer, older] = incoming.updated > kept.updated ? [incoming, kept] : [kept, incoming];
  const type = newer.kind === older.kind ? itemTypeOf(newer) : undefined;
  if (type?.supersedes?.(newer, older)) return newer;
  if (type?.supersedes?.(older, newer)) return older;
  if (includes(newer, older)) return newer;
  if (older.kind === 'play' && includes(older, newer)) return older;
  const copy = keepCopy(incoming);
  onFork?.({ id: kept.id, copy });
  return kept;
}

const stepsOf = (note: { steps?: number }): number => note.steps ?? 0;

/** The value to keep under the key. A game that it would lose is saved beside it, and a deletion yields to a change. */
export function merge(
  key: string,
  kept: object | undefined,
  incoming: object | undefined,
  onFork?: (fork: Fork) => void,
): object | undefined {
  if (!kept || !incoming) return kept ?? incoming;
  if (key.startsWith('item:')) return mergeItems(kept as Item, incoming as Item, onFork);
  return stepsOf(incoming) > stepsOf(kept) ? incoming : kept;
}
