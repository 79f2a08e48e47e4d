import type { ComponentChildren, JSX } from 'preact';
import type { AdviceRequest } from '../engine/client';
import type { Area, GameName, Move, Question, RatedMove, Settings, View } from '../engine/protocol';
import { type MessageKey, t } from '../i18n';
import type { RoomProps } from '../rooms/connection';
import type { GameItem, Item, NewItem } from '../storage/items';
import type { IconName } from '../ui/icons';

// All that the shared screens know of a game. Each game has one adapter, in its own folder; games.ts registers them.

export interface Seating<V extends View = View> {
  view: V;
  names: string[];
  /** Where each player has a board: whose is shown. */
  shown: number;
  onShow(player: number): void;
}

export interface BoardProps<V extends View = View> extends Seating<V> {
  /** Absent while the user may not move. */
  onMove?(move: string): void;
  /** On a screen where the user never moves, the board keeps no room for a move's buttons. */
  readOnly?: boolean;
  /** The seat whose device this is, where each has their own. Its secrets can be looked at on any turn. */
  owner?: number;
  /** The moves that are on their way to the engine. */
  pending?: string[];
  /** A move to point at, and another bot's choice. */
  suggestion?: Move;
  rival?: Move;
  /** The best moves, to be marked with their values. */
  advice?: RatedMove[];
  onAdvice?(move: RatedMove): void;
  /** The places that a reason is about. */
  places?: string[];
  /** The move that the reason compares the suggestion with. */
  against?: string;
  /** The parts of the board that a continuation ends with, each with the player who gets it. */
  areas?: Area[];
  /** The best move with each of the things that a turn starts by choosing. */
  pairs?: RatedMove[];
  /** For a board that `confirmsMoves`: asks about the move that is set up, in place of playing it. */
  onAsk?(move: string): void;
  /** When it changes, a move that the user has begun is dropped. */
  attempt?: number;
}

export interface SettingsProps {
  settings: Settings;
  players: number;
  onChange(settings: Settings): void;
}

/** What a game changes in the analysis screen. */
export interface AnalysisOptions<V extends View = View> {
  request?(question: Question): AdviceRequest;
  adviceTitle?: string;
  /** The request's answer has values, but no reasons. */
  valuesOnly?: boolean;
  adviceHelp?(view: V): string | undefined;
  /** A tap on a row of advice plays its move, where otherwise it would only show it. */
  playsAdvice?: boolean;
  board?(props: BoardProps<V>): JSX.Element;
  panel?(seating: Seating<V>): JSX.Element;
}

export interface Export {
  label: string;
  text: string;
}

/** A saved item as the list of games shows it. */
export interface Description {
  game: GameName;
  icon: IconName;
  title: string;
  detail: string;
  /** Absent for an item that makes no file yet. It is a promise if the engine has to write it. */
  text?(): string | Promise<string>;
}

/** Saved items with a screen of their own, such as a position that is being edited. */
export interface ItemType<Kind extends Item = Item> {
  owns(item: Item): boolean;
  Screen(props: { item: Kind }): JSX.Element;
  describe(item: Kind): Description;
  /** Whether nothing was entered, so that it is not worth listing. */
  isBlank(item: Kind): boolean;
  /** The fields whose difference between two copies loses nothing. */
  transientFields: string[];
  /** Whether one of two copies can take the other's place, though it does not contain it. */
  supersedes?(item: Kind, other: Kind): boolean;
  /** The finished game that it stands for, in a review and on the progress page. */
  playedOf?(item: Kind): GameItem | undefined;
}

/** A kind of item that every game has. */
export interface SharedItemType<Kind extends Item = Item> extends ItemType<Kind> {
  kind: Kind['kind'];
  /** Checks what `describe` reads, in an item from a backup. */
  isWellFormed(fields: Record<string, unknown>): boolean;
}

/** A screen of the game's own, with a card on the front page. Its `kind` is that of its items, and names it in links. */
export interface Tool<V extends View = View> {
  kind: Item['kind'];
  icon: IconName;
  title: MessageKey;
  summary: MessageKey;
  newItem(): NewItem<Item>;
  itemOf(view: V): NewItem<Item>;
  /** Checks what `describe` and `isBlank` read, in an item from a backup. */
  isWellFormed(fields: Record<string, unknown>): boolean;
}

interface RequiredParts<V extends View> {
  name: GameName;
  words: {
    title: MessageKey;
    /** What the values of advice mean: after a search, and from a bot that looks one move ahead. */
    values: MessageKey;
    immediateValues: MessageKey;
    /** The title of a review's graph. */
    graph: MessageKey;
    /** The button that plays a finished game again from its start. */
    replay: MessageKey;
    /** What the shared file of an unfinished game has or leaves out. */
    sharing: MessageKey;
    /** The heading over `SettingsFields`. */
    settings?: MessageKey;
    /** The heading over its tools. */
    tools?: MessageKey;
    /** What its players can read from a link that sends a move. Absent if it has no secrets. */
    linkSecrets?: MessageKey;
    /** Its keyboard shortcuts. */
    keys?: MessageKey;
    /** Who made the game, for the foot of the front page. */
    credit?: MessageKey;
  };
  /** For its card on the front page. */
  Picture(): JSX.Element;
  Board(props: BoardProps<V>): JSX.Element;
}

/** Each of these has a default. */
interface OptionalParts<V extends View> {
  defaultSettings: Settings;
  SettingsFields(props: SettingsProps): ComponentChildren;
  /** The settings as the front page words them, and in the few letters that a saved game keeps. */
  settingsWords(settings: Settings): string;
  variantOf(settings: Settings): string;
  /** From a view's settings, those that set up another game like it. */
  rematchSettings(settings: Settings): Settings;

  /** How much of a phone's height the board takes. */
  shape: 'square' | 'tall';
  boardPerPlayer: boolean;
  /** The text of the SVG file that defines the symbols of its pictures. It goes into the page once, as markup. */
  symbols: string;
  /** Whether the engine gives its moves as parts too, which the next two then read. */
  movesHaveParts: boolean;
  MoveLabel(props: { move: Move; view: V }): JSX.Element;
  moveWords(move: Move, view: V): string;
  /** A move of the player to move, in whole sentences that need no names of cells or lines. */
  moveSentence(move: Move, view: V): string;
  /** The engine's words, with any move in them named as the board shows it. */
  reasonWords(words: string, view: V): string;
  /** Whether a move is set up first and then played. If not, a tap on the board plays it. */
  confirmsMoves: boolean;
  /** Whether a move's value is a lead over the others, and so has a sign, or a score. */
  valueIsLead: boolean;
  /** How advice words a move's chance, and that the moves are in the order of it. */
  chanceWords(view: V): { chance: MessageKey; order: MessageKey };
  /** Whether its search has a good answer whenever it is stopped, however much time it was given. */
  anytimeSearch: boolean;
  ScoreSheet(props: Seating<V>): ComponentChildren;
  /** The rules that differ from one game to the next, for whoever comes to a position without having set it up. */
  Cards(props: { view: V }): ComponentChildren;
  /** What a player is to achieve, beside the board. */
  Goals(props: Seating<V>): ComponentChildren;
  /** What stands for the result of a game whose score is in doubt only because some players are left out. */
  totalsWords(view: V, names: string[]): string | undefined;
  /** A sentence to follow the result of a game that is over. */
  verdictWords(view: V, names: string[]): string | undefined;
  /** What stands under the board of a game that is played. */
  PlayPanel(props: Seating<V> & { begun: boolean }): ComponentChildren;
  useAnalysis(): AnalysisOptions<V>;

  /** The game in other programs' formats, to copy. */
  exportsOf(view: V): Export[];
  /** The file of a view without what only some of its players know. */
  publicText(view: V): string;
  /** What to tell whoever opens a file, if no screen shows it. */
  openingNote(view: V): string | undefined;

  /** The name that a file gives to a player. */
  givenName(view: V, player: number): string | undefined;
  /** False for a player of whom too little is known for a score. */
  hasScore(view: V, player: number): boolean;
  /** False for a position that is not over, and yet cannot be played on. */
  isPlayable(view: V): boolean;
  /** Who is to move after moves that wait for the engine, if that can be known without it. */
  moverAfter(view: V, pending: string[]): number | undefined;
  /** The position without what its last move drew, to be shown while that move can be taken back. */
  withoutDraws(view: V): V;
  /** The least time for a bot's move, so that a person can follow it. */
  botPaceMs(view: V): number;

  /** The first game that has one lends it to the Open dialog, as a short file to follow. */
  example?: string;
  editor?: { label: MessageKey; start(view: V): void };
  /** The screen of a room of kind `sheet`. */
  SharedSheet?(props: RoomProps): JSX.Element;
  itemTypes: ItemType[];
  tools: Tool<V>[];
  /** The tool that a file opens in, if the user has not said where it belongs. */
  toolFor(view: V): Item['kind'] | undefined;
}

export type GameAdapter<V extends View = View> = RequiredParts<V> & Partial<OptionalParts<V>>;
export type Game = RequiredParts<View> & OptionalParts<View>;

export const WINNING_WORDS = { chance: 'advice.win', order: 'advice.byWin' } as const;

const DEFAULTS: OptionalParts<View> = {
  defaultSettings: {},
  SettingsFields: () => null,
  settingsWords: () => '',
  variantOf: () => '',
  rematchSettings: (settings) => settings,
  shape: 'square',
  boardPerPlayer: false,
  symbols: '',
  movesHaveParts: false,
  MoveLabel: ({ move }) => <span class="notation">{move.move}</span>,
  moveWords: ({ move }) => move,
  moveSentence: ({ move }) => move,
  reasonWords: (words) => words,
  confirmsMoves: false,
  valueIsLead: false,
  chanceWords: () => WINNING_WORDS,
  anytimeSearch: false,
  ScoreSheet: () => null,
  Cards: () => null,
  Goals: () => null,
  totalsWords: () => undefined,
  verdictWords: () => undefined,
  PlayPanel: () => null,
  useAnalysis: () => ({}),
  exportsOf: () => [],
  publicText: (view) => view.position,
  openingNote: () => undefined,
  givenName: () => undefined,
  hasScore: () => true,
  isPlayable: () => true,
  moverAfter: () => undefined,
  withoutDraws: (view) => view,
  botPaceMs: () => 500,
  itemTypes: [],
  tools: [],
  toolFor: () => undefined,
};

const registered: Game[] = [];

/** In the order of the front page. */
export const games: readonly Game[] = registered;

export function register(adapter: GameAdapter): void {
  registered.push({ ...DEFAULTS, ...adapter });
}

export const findGame = (name: unknown): Game | undefined => games.find((game) => game.name === name);

/** Throws for a game that only the engine has. */
export function gameOf({ game: name }: { game: GameName }): Game {
  const game = findGame(name);
  if (!game) throw new Error(t('error.noBoard', { game: name }));
  return game;
}

export const findTool = (kind: unknown): Tool | undefined =>
  games.flatMap(({ tools }) => tools).find((tool) => tool.kind === kind);

const sharedTypes: SharedItemType[] = [];

export const registerItemType = (type: SharedItemType): void => void sharedTypes.push(type);

export const findSharedType = (kind: unknown): SharedItemType | undefined =>
  sharedTypes.find((type) => type.kind === kind);

/** Nothing for a plain game or analysis. */
export const itemTypeOf = (item: Item): ItemType | undefined =>
  [...sharedTypes, ...games.flatMap(({ itemTypes }) => itemTypes)].find((type) => type.owns(item));

/** The item itself, unless it stands for a finished game. */
export const asPlayed = (item: Item): Item => itemTypeOf(item)?.playedOf?.(item) ?? item;

export const isBlank = (item: Item): boolean => itemTypeOf(item)?.isBlank(item) ?? false;

/** An item of another kind or game is from a later version, and is left as it is. */
export const canShow = (item: Item): boolean =>
  item.kind === 'play' || item.kind === 'analysis' ? !!findGame(item.game) : !!itemTypeOf(item);
