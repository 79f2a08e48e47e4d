import { findGame, findSharedType, findTool } from '../game/adapter';
import { t } from '../i18n';
import { type Fields, isFields, isListOf } from './fields';
import { load, save, storedKeys, tellSavedElsewhere } from './local';
import { merge } from './merge';

// One file with everything that is saved. docs/reference/files.md has the format.

const FORMAT = 'kibitzer backup';
const VERSION = 1;
const MAX_MIB = 64;

export function backupText(keys = storedKeys()): string {
  const entries = Object.fromEntries(keys.map((key) => [key, load(key)]));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, entries }, undefined, 1)}\n`;
}

/** Checks what the list of games reads, so that a damaged game can at worst fail on its own screen. */
function isItem(fields: Fields, key: string): boolean {
  const { id, updated, kind, game, text, seats, names = [], summary, tree } = fields;
  if (typeof id !== 'string' || key !== `item:${id}` || typeof updated !== 'number') return false;
  const owner = findTool(kind) ?? findSharedType(kind);
  if (owner) return owner.isWellFormed(fields);
  if (!findGame(game)) return false;
  if (kind === 'analysis')
    return isFields(tree) && isListOf(tree.lines, (line) => typeof line.text === 'string' && Array.isArray(line.moves));
  const summarised = isFields(summary) && typeof summary.variant === 'string' && Array.isArray(summary.totals);
  const named = Array.isArray(names) && names.every((name) => typeof name === 'string');
  return kind === 'play' && named && typeof text === 'string' && Array.isArray(seats) && summarised;
}

function readBackup(text: string): [key: string, value: Fields][] {
  let backup: unknown;
  try {
    backup = JSON.parse(text);
  } catch {
    throw new Error(t(text.includes(FORMAT) ? 'backup.cut' : 'backup.other'));
  }
  if (!isFields(backup) || backup.format !== FORMAT) throw new Error(t('backup.other'));
  if (typeof backup.version === 'number' && backup.version > VERSION) throw new Error(t('backup.later'));
  if (backup.version !== VERSION || !isFields(backup.entries)) throw new Error(t('backup.cut'));
  return Object.entries(backup.entries).map(([key, value]) => {
    if (/^[ -~]{1,200}$/.test(key) && isFields(value) && (!key.startsWith('item:') || isItem(value, key)))
      return [key, value];
    throw new Error(t('backup.damaged', { key: key.slice(0, 60) }));
  });
}

const countGames = (): number => storedKeys().filter((key) => key.startsWith('item:')).length;

/** Adds the backup to what is here, all of it or none. Returns how many games are new. */
export async function importBackup(file: File): Promise<number> {
  if (file.size > MAX_MIB << 20) throw new Error(t('backup.tooLarge', { limit: MAX_MIB }));
  const entries = readBackup(await file.text());
  const before = countGames();
  for (const [key, theirs] of entries) {
    const ours = load(key);
    const merged = merge(key, ours, theirs);
    if (merged === ours) continue;
    save(key, merged);
    tellSavedElsewhere(key);
  }
  return countGames() - before;
}
