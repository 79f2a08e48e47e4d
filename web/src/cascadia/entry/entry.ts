import type {
  Animal,
  CascadiaView,
  CellDoubt,
  EnteredBoard,
  EnteredTable,
  Gains,
  Hex,
  Pieces,
  Settings,
  Table,
  TakenCard,
} from '../../engine/protocol';
import { range, replaced } from '../../lists';
import type { Saved } from '../../storage/items';
import { OWN_PAIRS } from '../draft';
import { boxOf, chosenSettings, dealsLandmarkCards, FIRST_CARDS, hasLandmarks, isFaster, slotCount } from '../settings';
import { ANIMALS, sameHex } from '../tiles';

/** A cell that a photo left in doubt, until the user has looked at it. */
export interface UnsureCell extends Hex {
  doubt: CellDoubt;
  /** The likeliest first. A photo shows no landmark's card, so such a `landmark` is the terrain alone. */
  readings: Pieces[];
}

export interface EntryBoard {
  name: string;
  nature: number;
  /** Tells a count of 0 that was given from one that was never asked for. */
  natureGiven?: boolean;
  passes: number;
  /** A token without a tile is one from a quick score. */
  tiles: (Hex & Pieces)[];
  /** In the faster game. A pair that was played is empty. */
  own?: Pieces[];
  /** The animal whose card this player still hides. */
  secret?: Animal;
  /** For a quick score: the player's landmark cards. */
  taken?: TakenCard[];
  /** For a quick score, or a rival without a board: the size of the largest of each terrain. */
  corridors?: Gains;
  /** For a quick score: how many tokens the user has said that the board has. */
  tokenCount?: number;
  /** How many of the kept moves were made before this board was last cleared, and so belong to another game. */
  clearedAt?: number;
  /** Whether its tiles were read from a photo. */
  photographed?: boolean;
  unsure?: UnsureCell[];
}

/** A real table as far as the user has entered it. It may be unfinished or impossible: the engine is the judge. */
export interface Entry {
  settings: Settings;
  turn: number;
  cleared: boolean;
  market: Pieces[];
  discarded: string[];
  boards: EntryBoard[];
  /** The landmark cards that lie face up. Absent until the user has said. */
  available?: string[];
  /** The tiles that are left to take in the opening. */
  opening?: string[];
  /** Whether the mover has played an own pair this turn. */
  extra?: boolean;
  /** Whether the user has said how many play, and with which cards. */
  playersGiven?: boolean;
  cardsGiven?: boolean;
  /** Whether a board that has both tiles and a quick score counts by the latter. */
  quick?: boolean;
  /** Tiles that the box does not have, or not so often, and that the user stands by. */
  accepted?: string[];
  /** What the engine said of the text that was opened, and cannot say again of the entry. */
  notes?: string[];
  /** How many of the item's moves lead to this table. Any others were undone. */
  moveCount?: number;
}

/** A move of a player with a board, and the file of the table just before it. */
export interface KeptMove {
  player: number;
  players: number;
  position: string;
  move: string;
}

/** The table assistant's table, or the score sheet's. */
export interface EntryItem extends Saved {
  kind: 'table' | 'sheet';
  entry: Entry;
  mode: 'tiles' | 'quick' | 'advice';
  /** They stand beside the entry, of which undo keeps a hundred copies. */
  moves?: KeptMove[];
  /** The ids of the analyses that were made of those moves, by player and game. */
  analyses?: Record<string, string>;
  /** For the copy of a shared sheet: the code of its room. */
  room?: string;
  /** The room's number when it was copied, and the `updated` that it got then, which an edit raises. */
  copied?: { number: number; updated: number };
}

declare module '../../storage/items' {
  interface ItemKinds {
    entry: EntryItem;
  }
}

/** A saved table names these even if they were never touched, so that it scores the same should a default change. */
const DEFAULT_READINGS = { herds: 'split', rings: 'unbroken', branches: 'spoil' };

export const emptyBoard = (): EntryBoard => ({ name: '', nature: 0, passes: 0, tiles: [] });

export const emptyEntry = (players: number): Entry => ({
  settings: { cards: FIRST_CARDS, ...DEFAULT_READINGS },
  turn: 1,
  cleared: false,
  market: range(slotCount({})).map(() => ({})),
  discarded: [],
  boards: range(players).map(emptyBoard),
});

/** What a view tells beyond its table. A table alone is one that is being followed, where all is given. */
function givenIn(table: Table | CascadiaView): { lacks(kind: string, player?: number): boolean; notes: string[] } {
  if (!('score' in table)) return { lacks: () => false, notes: [] };
  const { doubts, warnings } = table.score;
  const lasting = table.flaws.filter(({ kind }) => kind !== 'ignored' && kind !== 'ambiguous');
  // The engine tells how to replace the stand-in in a file. The app has its own words for it.
  const isOfStandIn = (warning: string): boolean => !!table.stand_in && warning.includes("'box: ");
  return {
    lacks: (kind, player) => doubts.some((doubt) => doubt.kind === kind && doubt.player === player),
    notes: warnings.filter(
      (warning) => !isOfStandIn(warning) && !lasting.some(({ message }) => warning.endsWith(message)),
    ),
  };
}

export function entryOf(table: Table | CascadiaView): Entry {
  const { settings, turn, cleared, market, discarded, boards, available, opening, extra } = table;
  const { lacks, notes } = givenIn(table);
  const chosen = Object.entries(chosenSettings(settings)).filter(([key]) => key !== 'players');
  return {
    settings: { ...DEFAULT_READINGS, ...Object.fromEntries(chosen) },
    turn: opening?.length ? 1 : turn,
    cleared,
    market: range(slotCount(settings)).map((slot) => market[slot] ?? {}),
    discarded,
    available,
    opening,
    extra,
    boards: boards.map(({ name, nature, passes, tiles, corridors, own, secret, taken }, seat) => ({
      name: name === `Player ${seat + 1}` ? '' : name,
      nature,
      natureGiven: !lacks('no_nature', seat + 1) && !lacks('no_board', seat + 1),
      passes,
      tiles: tiles.map(({ q, r, tile, token, landmark, figure }) => ({ q, r, tile, token, landmark, figure })),
      corridors,
      own,
      secret,
      taken,
      tokenCount: corridors && !lacks('few_tokens', seat + 1) ? tiles.length : undefined,
    })),
    playersGiven: !lacks('no_players'),
    cardsGiven: !lacks('no_cards'),
    quick: boards.some(({ corridors }) => corridors),
    notes,
  };
}

// What differs from the default was given, even in an entry that does not say so.
export const hasPlayers = (entry: Entry): boolean => !!entry.playersGiven || entry.boards.length > 1;
const hasCards = (entry: Entry): boolean => !!entry.cardsGiven || entry.settings.cards !== FIRST_CARDS;
export const hasNature = (board: EntryBoard): boolean => !!board.natureGiven || board.nature > 0;

const hasCorridors = ({ corridors }: EntryBoard): boolean => Object.keys(corridors ?? {}).length > 0;
export const isFilled = (board: EntryBoard): boolean => board.tiles.length > 0 || hasCorridors(board);
export const tokensOf = ({ tiles }: EntryBoard): EntryBoard['tiles'] => tiles.filter(({ token }) => token);

export const piecesOn = ({ tiles }: Pick<EntryBoard, 'tiles'>, hex: Hex): Pieces =>
  tiles.find((tile) => sameHex(tile, hex)) ?? {};
export const samePieces = (a: Pieces, b: Pieces): boolean =>
  a.tile === b.tile && a.token === b.token && a.landmark === b.landmark;

export const unsureAt = ({ unsure }: EntryBoard, hex: Hex): UnsureCell | undefined =>
  unsure?.find((cell) => sameHex(cell, hex));

/** A photo shows no nature tokens, so they are asked for next. */
export const awaitsNature = (board: EntryBoard): boolean => !!board.photographed && !hasNature(board);

/** A board counts as a quick score if it has nothing else, or has one and the sheet is in that mode. */
export function isQuick(board: EntryBoard, quickMode: boolean): boolean {
  const begun = hasCorridors(board) || board.tiles.some(({ tile }) => !tile);
  return begun && (quickMode || board.tiles.every(({ tile }) => !tile));
}

/** With the expansion in the box, any tile may turn up. */
export const isMixed = ({ settings, boards }: Entry): boolean => boxOf(settings, boards.length) !== 'base';

/** A quick score's landmark cards. Until they are given, they are those on its tiles. */
export const takenOf = ({ taken, tiles }: EntryBoard): TakenCard[] =>
  taken ?? tiles.flatMap(({ landmark }) => (landmark ? [{ card: landmark }] : []));

/** The market gets as many slots as the rules have. A token's figure answered its card, so it goes with that card. */
export function withSettings(entry: Entry, settings: Settings): Entry {
  const cardOf = ({ scenario, cards, alternatives }: Settings, index: number): string =>
    [scenario, cards?.[index], alternatives?.[index]].join();
  const changed = ANIMALS.filter((_, index) => cardOf(settings, index) !== cardOf(entry.settings, index));
  const boards = entry.boards.map((board) => ({
    ...board,
    tiles: board.tiles.map((cell) =>
      cell.token && changed.includes(cell.token) ? { ...cell, figure: undefined } : cell,
    ),
  }));
  return { ...entry, settings, boards, market: range(slotCount(settings)).map((slot) => entry.market[slot] ?? {}) };
}

/**
 * Who is to lay a tile of the opening, if a table is that young. The opening goes from the last seat backwards, and
 * passes over the boards that are left out.
 */
export function openerOf({ settings, market, boards }: Entry): number | undefined {
  const unopened = hasLandmarks(settings) ? 3 : settings.rules === 'no-starter' ? 1 : undefined;
  if (market.some(({ tile, token }) => tile ?? token) || boards.some((board) => tokensOf(board).length > 0))
    return undefined;
  return boards.findLastIndex(({ tiles }) => tiles.length === unopened) + 1 || undefined;
}

export const moverOf = (entry: Entry): number => openerOf(entry) ?? entry.turn;

/** One tile is left for the opener, and one for each seat that is still to come. */
export const lacksOpening = (entry: Entry): boolean => (entry.opening?.length ?? 0) < (openerOf(entry) ?? 0);

/** Seats are added and taken away at the end. */
export const withPlayers = (entry: Entry, count: number): Entry => ({
  ...entry,
  boards: range(count).map((seat) => entry.boards[seat] ?? emptyBoard()),
  turn: entry.turn > count ? 1 : entry.turn,
});

/** A board that is left alone is not therefore a solo game, so that is asked again. */
export function withoutPlayer(entry: Entry, player: number): Entry {
  const boards = entry.boards.filter((_, seat) => seat !== player - 1);
  const turn = entry.turn > player ? entry.turn - 1 : ((entry.turn - 1) % boards.length) + 1;
  return { ...entry, boards, turn, cleared: entry.cleared && entry.turn !== player, playersGiven: boards.length > 1 };
}

/** Three of a kind may be replaced once in each turn, and one own pair may be played. */
export const withTurn = (entry: Entry, turn: number): Entry => ({ ...entry, turn, cleared: false, extra: false });

/** The entry after a move, from the engine's answer to `follow`. */
export function followed(entry: Entry, table: Table & { next_turn: number }): Entry {
  const { cleared, market, discarded, boards, available, opening = [], extra } = entryOf(table);
  const moved = boards.map(({ nature, natureGiven, passes, tiles, own, secret }, seat) => {
    const before = boardOf(entry, seat + 1);
    // What a photo made of a cell no longer holds once a move has changed it.
    const unsure = before.unsure?.filter((cell) => samePieces(piecesOn(before, cell), piecesOn({ tiles }, cell)));
    return tiles.length > 0 ? { ...before, nature, natureGiven, passes, tiles, own, secret, unsure } : before;
  });
  const after = {
    ...entry,
    cleared,
    market,
    discarded,
    boards: moved,
    extra,
    available: available ?? (entry.available && []),
  };
  if (!openerOf(entry)) return { ...after, turn: table.next_turn };
  // Once every board has its tile, the rest of the opening goes to the rivals who are left out.
  return openerOf(after)
    ? { ...after, opening }
    : { ...after, opening: undefined, discarded: [...discarded, ...opening] };
}

export const boardOf = (entry: Entry, player: number): EntryBoard => entry.boards[player - 1] ?? emptyBoard();

export const withBoard = (entry: Entry, player: number, change: Partial<EntryBoard>): Entry => ({
  ...entry,
  boards: replaced(entry.boards, player - 1, { ...boardOf(entry, player), ...change }),
});

/** With neither tile nor token, the cell is emptied. Either way, it is no longer in doubt. */
export function withCell(entry: Entry, player: number, { q, r }: Hex, contents: Pieces): Entry {
  const { tiles, unsure } = boardOf(entry, player);
  const others = tiles.filter((other) => !sameHex(other, { q, r }));
  return withBoard(entry, player, {
    unsure: unsure?.filter((other) => !sameHex(other, { q, r })),
    tiles: contents.tile || contents.token ? [...others, { q, r, ...contents }] : others,
  });
}

export const ownPairsOf = ({ own }: EntryBoard): Pieces[] => range(OWN_PAIRS).map((index) => own?.[index] ?? {});

export const unplayedPairs = (board: EntryBoard): number =>
  ownPairsOf(board).filter(({ tile, token }) => tile ?? token).length;

/** For a score, which needs only their number. */
export const withUnplayedPairs = (entry: Entry, player: number, count: number): Entry =>
  withBoard(entry, player, { own: ANIMALS.map((token, index) => (index < count ? { token } : {})) });

export const withSlot = (entry: Entry, slot: number, change: Pieces): Entry => ({
  ...entry,
  market: replaced(entry.market, slot - 1, { ...entry.market[slot - 1], ...change }),
});

/** The four are about to be replaced, so no token that is entered next belongs with them. */
export const hasFourAlike = ({ market }: Entry): boolean =>
  market.length === 4 && market.every(({ token }) => token && token === market[0]?.token);

export function withMarketToken(entry: Entry, slot: number, token: Pieces['token']): Entry {
  const market = hasFourAlike(entry) ? entry.market.map(({ tile }) => ({ tile })) : entry.market;
  return withSlot({ ...entry, market }, slot, { token });
}

/** Odd rows are the shifted ones, so a cell keeps its name and its coordinates as the board grows. */
export const placeOf = ({ q, r }: Hex): { row: number; column: number } => ({
  row: r + 1,
  column: q + ((r + 1) >> 1) + 1,
});
export const cellName = (hex: Hex): string => `${placeOf(hex).row},${placeOf(hex).column}`;

/** What the settings have no use for stays in the entry, in case they change back, but is not sent. */
export function enteredBoard(
  board: EntryBoard,
  { settings, quick: quickMode }: Pick<Entry, 'settings' | 'quick'>,
  withMarket: boolean,
): EnteredBoard {
  const quick = isQuick(board, !withMarket && !!quickMode);
  const landmarks = hasLandmarks(settings);
  // Advice cannot use half a pair. To a score, a pair that is left over only explains a tile fewer.
  const pairs = ownPairsOf(board).map((pair) =>
    pair.tile && pair.token ? pair : !withMarket && (pair.tile ?? pair.token) ? { tile: '?' } : {},
  );
  return {
    name: board.name,
    nature: withMarket || hasNature(board) ? board.nature : undefined,
    passes: board.passes,
    tiles: board.tiles.map(({ landmark, figure, ...cell }) => ({
      ...cell,
      ...(quick ? { figure } : landmarks && { landmark }),
    })),
    own: isFaster(settings) && !quick && board.tiles.length > 0 ? pairs : undefined,
    secret: settings.rules === 'secret' && withMarket ? board.secret : undefined,
    ...(quick && {
      corridors: board.corridors ?? {},
      token_count: board.tokenCount,
      taken: landmarks ? takenOf(board) : undefined,
    }),
  };
}

function enteredCentre(entry: Entry): Omit<EnteredTable, 'boards'> {
  const { settings, cleared, market, discarded, opening } = entry;
  return {
    turn: moverOf(entry),
    cleared,
    discarded,
    ...(openerOf(entry) ? { opening } : { market }),
    available: dealsLandmarkCards(settings) ? entry.available : undefined,
    extra: (isFaster(settings) && entry.extra) || undefined,
  };
}

/**
 * As `write_table` takes it; nothing until some board is begun. What the user has not given is left out, so that the
 * engine doubts it. A table with a market always shows its cards and nature tokens, so those count as given.
 */
export function enteredTable(entry: Entry, withMarket: boolean): EnteredTable | undefined {
  const { boards } = entry;
  if (!boards.some(isFilled)) return undefined;
  const settings: Settings = { ...DEFAULT_READINGS, ...entry.settings };
  if (!withMarket && !hasCards(entry)) delete settings.cards;
  if (hasPlayers(entry)) settings.players = String(boards.length);
  return {
    settings,
    ...(withMarket && enteredCentre(entry)),
    boards: boards.map((board) => enteredBoard(board, entry, withMarket)),
  };
}
