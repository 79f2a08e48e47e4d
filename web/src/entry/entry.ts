import { sameHex } from '../cascadia/tiles';
import type { Gains, Hex, Pair, Pieces, Settings, Table } from '../engine/protocol';
import { range, replaced } from '../lists';

export interface EntryBoard {
  name: string;
  nature: number;
  passes: number;
  /** A token without a tile is one from a quick score. */
  tiles: (Hex & Pieces)[];
  /** For a quick score: the size of the largest of each terrain. */
  corridors?: Gains;
}

/** A real table as far as the user has entered it. It may be unfinished or impossible: the engine is the judge. */
export interface Entry {
  settings: Settings;
  turn: number;
  cleared: boolean;
  market: Pieces[];
  discarded: string[];
  boards: EntryBoard[];
}

const SLOTS = 4;

export const emptyBoard = (): EntryBoard => ({ name: '', nature: 0, passes: 0, tiles: [] });

export const emptyEntry = (players: number): Entry => ({
  settings: { cards: 'AAAAA' },
  turn: 1,
  cleared: false,
  market: range(SLOTS).map(() => ({})),
  discarded: [],
  boards: range(players).map(emptyBoard),
});

export function entryOf({ settings, turn, cleared, market, discarded, boards }: Table): Entry {
  const implied = (key: string): boolean => key === 'players' || (key === 'cards' && 'scenario' in settings);
  return {
    settings: Object.fromEntries(Object.entries(settings).filter(([key]) => !implied(key))),
    turn,
    cleared,
    market: range(SLOTS).map((slot) => market[slot] ?? {}),
    discarded,
    boards: boards.map(({ name, nature, passes, tiles }, seat) => ({
      name: name === `Player ${seat + 1}` ? '' : name,
      nature,
      passes,
      tiles: tiles.map(({ q, r, tile, token }) => ({ q, r, tile, token })),
    })),
  };
}

export const boardOf = (entry: Entry, player: number): EntryBoard => entry.boards[player - 1] ?? emptyBoard();

export const withBoard = (entry: Entry, player: number, change: Partial<EntryBoard>): Entry => ({
  ...entry,
  boards: replaced(entry.boards, player - 1, { ...boardOf(entry, player), ...change }),
});

/** With neither tile nor token, the cell is emptied. */
export function withCell(entry: Entry, player: number, { q, r }: Hex, { tile, token }: Pieces): Entry {
  const others = boardOf(entry, player).tiles.filter((other) => !sameHex(other, { q, r }));
  return withBoard(entry, player, { tiles: tile || token ? [...others, { q, r, tile, token }] : others });
}

export const withSlot = (entry: Entry, slot: number, change: Pieces): Entry => ({
  ...entry,
  market: replaced(entry.market, slot - 1, { ...entry.market[slot - 1], ...change }),
});

/** After someone whose board is left out has taken a tile and a token. */
export function withTaken(entry: Entry, { tile, token }: Pair): Entry {
  const gone = [entry.market[tile - 1]?.tile, entry.market[token - 1]?.token].filter((piece) => piece !== undefined);
  const emptied = withSlot(withSlot(entry, tile, { tile: undefined }), token, { token: undefined });
  return { ...emptied, discarded: [...entry.discarded, ...gone] };
}

export const marketIsFull = ({ market }: Entry): boolean => market.every(({ tile, token }) => tile && token);

/** Odd rows are the shifted ones, so a cell keeps its name and its coordinates as the board grows. */
const placeOf = ({ q, r }: Hex): { row: number; column: number } => ({
  row: r + 1,
  column: q + ((r + 1) >> 1) + 1,
});
export const cellName = (hex: Hex): string => `${placeOf(hex).row},${placeOf(hex).column}`;

function pictureOf({ tiles }: EntryBoard): string[] {
  const laid = tiles.flatMap(({ tile, token = '', ...hex }) => (tile ? [{ ...placeOf(hex), word: tile + token }] : []));
  if (laid.length === 0) return [];
  const rows = laid.map(({ row }) => row);
  const [top, left] = [Math.min(...rows), Math.min(...laid.map(({ column }) => column))];
  const picture = range(Math.max(...rows) - top + 1, top).map((row) => {
    const here = laid.filter((tile) => tile.row === row);
    const columns = range(Math.max(left, ...here.map(({ column }) => column)) - left + 1, left);
    const words = columns.map((column) => (here.find((tile) => tile.column === column)?.word ?? '.').padEnd(9));
    return ((row % 2 === 0 ? '  ' : '>      ') + words.join(' ')).trimEnd();
  });
  return [`origin: ${top},${left}`, ...picture];
}

/** As a game file; nothing until some board has a tile. */
export function entryText(entry: Entry, withMarket: boolean): string | undefined {
  const pictures = entry.boards.map(pictureOf);
  if (pictures.every((picture) => picture.length === 0)) return undefined;
  const full = marketIsFull(entry);
  // A file has a whole market or none. Part of one is listed as discarded, so that it still counts as seen.
  const seen = [...entry.discarded, ...(full ? [] : entry.market.flatMap(({ tile, token }) => [tile, token]))].filter(
    Boolean,
  );
  const table = [
    `turn: ${entry.turn}`,
    ...(entry.cleared ? ['cleared: yes'] : []),
    ...(full ? [`market: ${entry.market.map(({ tile, token }) => `${tile}${token}`).join(' ')}`] : []),
    ...(seen.length > 0 ? [`discarded: ${seen.join(' ')}`] : []),
  ];
  const players = entry.boards.flatMap(({ name, nature, passes }, seat) => [
    '',
    `player: ${name.replace(/[#\p{Cc}\p{Zl}\p{Zp}]/gu, ' ').trim() || `Player ${seat + 1}`}`,
    `nature: ${nature}`,
    ...(passes > 0 ? [`passes: ${passes}`] : []),
    ...(pictures[seat] ?? []),
  ]);
  const settings = Object.entries(entry.settings).map(([key, value]) => `${key}: ${value}`);
  return [
    'game: cascadia',
    ...settings,
    `players: ${entry.boards.length}`,
    ...(withMarket ? table : []),
    ...players,
    '',
  ].join('\n');
}
