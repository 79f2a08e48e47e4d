import { engine } from '../../engine';
import { keptAnswer } from '../../engine/hooks';
import type { CascadiaView, EnteredTable } from '../../engine/protocol';
import type { ItemType, Tool } from '../../game/adapter';
import { playerName } from '../../game/players';
import { t } from '../../i18n';
import { type Fields, isFields, isListOf } from '../../storage/fields';
import { supersedes } from '../shared-sheet/copy';
import { emptyEntry, type EntryItem, enteredTable, entryOf } from './entry';
import './entry.css';
import { EntryScreen } from './screen';

// The table assistant and the score sheet, as the shared screens see them.

const isUnsureCell = (cell: unknown): boolean => isFields(cell) && isListOf(cell.readings, () => true);

const isBoard = ({ tiles, unsure = [] }: Fields): boolean =>
  Array.isArray(tiles) && tiles.every(isFields) && Array.isArray(unsure) && unsure.every(isUnsureCell);

const isWellFormed = ({ entry, moves }: Fields): boolean =>
  (moves === undefined ||
    isListOf(moves, ({ position, move }) => typeof position === 'string' && typeof move === 'string')) &&
  isFields(entry) &&
  isFields(entry.settings) &&
  [entry.market, entry.discarded].every(Array.isArray) &&
  [entry.available, entry.opening].every((list) => list === undefined || Array.isArray(list)) &&
  isListOf(entry.boards, isBoard);

const fileOf = (table: EnteredTable): string | Promise<string> =>
  keptAnswer('write_table', { table })?.position ??
  engine.ask('write_table', { table }).then(({ position }) => position);

export const entryTools: Tool<CascadiaView>[] = [
  {
    kind: 'table',
    icon: 'hint',
    title: 'table',
    summary: 'home.table',
    newItem: () => ({ kind: 'table', entry: emptyEntry(2), mode: 'tiles' }),
    itemOf: (view) => ({
      kind: 'table',
      entry: entryOf(view),
      mode: (view.legal ?? view.opponent) ? 'advice' : 'tiles',
    }),
    isWellFormed,
  },
  {
    kind: 'sheet',
    icon: 'list',
    title: 'sheet',
    summary: 'home.sheet',
    newItem: () => ({ kind: 'sheet', entry: emptyEntry(1), mode: 'tiles' }),
    itemOf: (view) => ({ kind: 'sheet', entry: entryOf(view), mode: 'tiles' }),
    isWellFormed,
  },
];

export const entryItems: ItemType<EntryItem> = {
  owns: ({ kind }) => kind === 'table' || kind === 'sheet',
  Screen: EntryScreen,
  describe: ({ kind, entry }) => {
    const table = enteredTable(entry, kind === 'table');
    return {
      game: 'cascadia',
      icon: kind === 'table' ? 'hex' : 'list',
      title: t(kind),
      detail: entry.boards.map(({ name }, seat) => playerName(seat + 1, name)).join(', '),
      text: table && (() => fileOf(table)),
    };
  },
  isBlank: ({ entry }) => entry.boards.every(({ tiles, corridors, name }) => tiles.length === 0 && !corridors && !name),
  transientFields: ['mode', 'turn', 'cleared', 'extra', 'market', 'nature', 'moveCount', 'analyses'],
  supersedes,
};
