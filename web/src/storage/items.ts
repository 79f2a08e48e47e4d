import type { GameName } from '../engine/protocol';
import type { GameRecord } from '../game/record';
import type { Tree } from '../game/tree';
import { Observable } from '../observable';
import { load, onSavedElsewhere, save, storedKeys } from './local';

// What is saved. Each item has an entry of its own, so two tabs with two games never overwrite each other.

export interface Saved {
  id: string;
  updated: number;
}

export interface GameItem extends Saved {
  kind: 'play';
  game: GameName;
  /** The game file, with any moves that were undone and can be redone. */
  text: string;
  /** How many moves are shown; the whole game if absent. */
  ply?: number;
  /** Lines that were left by playing on from an earlier move, and the one of them that is shown, counted from 1. */
  variations?: GameRecord[];
  line?: number;
  /** Moves that were tapped and that the engine has not yet taken. */
  pending: string[];
  seats: string[];
  /** Of a game among people on their own devices: each seat's name, which is empty for a bot. */
  names?: string[];
  /** Of the position that is shown. While that is an earlier one of a finished game, `result` has the final totals. */
  summary: { variant: string; totals: number[]; over: boolean; result?: number[] };
}

export interface AnalysisItem extends Saved {
  kind: 'analysis';
  game: GameName;
  tree: Tree;
  pending?: string[];
}

/** A game's adapter adds the kinds of its tools to this interface. */
export interface ItemKinds {
  play: GameItem;
  analysis: AnalysisItem;
}

export type Item = ItemKinds[keyof ItemKinds];
export type NewItem<Kind> = Kind extends Item ? Omit<Kind, keyof Saved> : never;

const KEY = 'item:';

function loadAll(keys: string[]): Map<string, Item> {
  const found = keys.filter((key) => key.startsWith(KEY)).map((key) => load(key) as Item | undefined);
  return new Map(found.flatMap((item) => (item ? [[item.id, item]] : [])));
}

export const items = new Observable(loadAll(storedKeys()));

function show(id: string, item: Item | undefined): void {
  const next = new Map(items.value);
  if (item) next.set(id, item);
  else next.delete(id);
  items.set(next);
}

export const storageKeyOf = ({ id }: Saved): string => KEY + id;

const stored = (id: string): Item | undefined => loadAll([KEY + id]).get(id);

onSavedElsewhere((key) => key.startsWith(KEY) && show(key.slice(KEY.length), stored(key.slice(KEY.length))));

export function putItem(item: Item): void {
  save(storageKeyOf(item), item);
  show(item.id, item);
}

export function createItem(fresh: NewItem<Item>): Item {
  const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
  const item = { ...fresh, id, updated: Date.now() };
  putItem(item);
  return item;
}

/** An id starts with the time at which it was made. */
export function createdAt({ id, updated }: Saved): number {
  const time = /^[0-9a-z]{9}/.test(id) ? parseInt(id.slice(0, 8), 36) : updated;
  return Math.min(time, updated);
}

/** `change` sees the item as it is now, which may be newer than what was last drawn. */
export function updateItem<Kind extends Item>({ id }: Kind, change: (now: Kind) => Partial<Kind>): void {
  const now = items.value.get(id) as Kind | undefined;
  if (!now) return;
  // A tab that slept has missed what another did to the item, and catches up in place of overwriting it.
  const latest = stored(id);
  if (latest && latest.updated !== now.updated) show(id, latest);
  else putItem({ ...now, ...change(now), updated: Math.max(Date.now(), now.updated + 1) });
}

export function removeItem({ id }: Item): void {
  save(KEY + id, undefined);
  show(id, undefined);
}
