import type { Item } from './items';
import { load, save, tellSavedElsewhere } from './local';

// Two values for one key meet when a backup is imported, or when two devices changed one thing unaware of each other.

/** Fields that say what is shown, or that each move replaces, so that a difference in them loses nothing. */
const PASSING = ['updated', 'line', 'ply', 'pending', 'summary', 'mode', 'turn', 'cleared', 'market', 'nature'];

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** Whether all that was played or entered in `part` is in `whole` too. A game's text grows only at its end. */
function contains(whole: unknown, part: unknown): boolean {
  if (typeof part === 'string') return typeof whole === 'string' && whole.startsWith(part.trimEnd());
  if (Array.isArray(part))
    return part.every((element) => Array.isArray(whole) && whole.some((other) => contains(other, element)));
  if (!isObject(part)) return part === whole;
  return Object.entries(part).every(
    ([name, value]) => PASSING.includes(name) || (isObject(whole) && contains(whole[name], value)),
  );
}

function keepCopy(item: Item): void {
  // The id depends on the item alone, so a second import of one backup adds nothing.
  const id = `${item.id}-${item.updated.toString(36)}`;
  if (load(`item:${id}`)) return;
  save(`item:${id}`, { ...item, id });
  tellSavedElsewhere(`item:${id}`);
}

function mergeItems(ours: Item, theirs: Item): Item {
  const [newer, older] = theirs.updated > ours.updated ? [theirs, ours] : [ours, theirs];
  if (contains(newer, older)) return newer;
  if (older.kind === 'play' && contains(older, newer)) return older;
  keepCopy(older);
  return newer;
}

const stepsOf = (note: { steps?: number }): number => note.steps ?? 0;

/** The value to keep under the key. A game that it would lose is saved beside it, and a deletion yields to a change. */
export function merge(key: string, ours: object | undefined, theirs: object | undefined): object | undefined {
  if (!ours || !theirs) return ours ?? theirs;
  if (key.startsWith('item:')) return mergeItems(ours as Item, theirs as Item);
  return stepsOf(theirs) > stepsOf(ours) ? theirs : ours;
}
