// The requests of docs/reference/board-protocol.md and docs/reference/coach-protocol.md that the page makes. Players and slots count from 1.

export type GameName = 'dots' | 'cascadia';
export type Settings = Record<string, string>;
export type Animal = 'B' | 'E' | 'S' | 'H' | 'F';
export type AnimalLine = 'bear' | 'elk' | 'salmon' | 'hawk' | 'fox';
export type TerrainLine = 'forest' | 'mountain' | 'prairie' | 'river' | 'wetland';
export type SheetLine = AnimalLine | TerrainLine | 'nature' | 'base' | 'bonus';
export type Gains = Partial<Record<SheetLine, number>>;

export type MoveParts =
  | { kind: 'draft'; tile: number; token: number; terrains: string; cell: string; animal?: Animal; spot: string }
  | { kind: 'clear' | 'wipe'; slots?: number[] }
  | { kind: 'pass'; tile: number; token: number };

export interface Move {
  move: string;
  parts?: MoveParts;
}

export interface Played extends Move {
  player: number;
}

export interface PlayerScore extends Gains {
  seat: number;
  name: string;
  total: number;
  /** The lines that count as 0, because what they depend on is missing. */
  unknown?: SheetLine[];
  rating?: string;
  goals?: { goal: string; met: boolean }[];
}

/** Why a score is not final. */
export interface Doubt {
  kind: string;
  message: string;
  player?: number;
  count?: number;
}

export interface OtherReading {
  key: 'herds' | 'rings' | 'branches';
  value: string;
  /** One for each of the score's players. */
  totals: number[];
}

export interface Score {
  players: PlayerScore[];
  winners: number[];
  final: boolean;
  doubts: Doubt[];
  other_readings: OtherReading[];
  warnings: string[];
  /** Who left a game that the others play on, after how many moves, and the bot that moves for that seat. */
  resigned?: { player: number; ply: number; stand_in: string }[];
  forfeit?: { player: number };
}

interface CommonView {
  position: string;
  snapshot: string;
  players: number;
  turn: number;
  over: boolean;
  seats: string[];
  settings: Settings;
  history: Played[];
  score: Score;
}

export interface Chain {
  kind: 'short' | 'long' | 'loop';
  opened: boolean;
  boxes: string[];
}

export interface DotsView extends CommonView {
  game: 'dots';
  rows: number;
  columns: number;
  legal: string[];
  boxes: { box: string; player: number }[];
  chains: Chain[];
  control?: { player: number; settled: boolean };
}

export interface Hex {
  q: number;
  r: number;
}
export interface Cell extends Hex {
  cell: string;
}
export interface Pieces {
  tile?: string;
  token?: Animal;
}

export interface Board {
  name: string;
  nature: number;
  passes: number;
  turns_left: number;
  tiles: (Cell & Pieces)[];
  /** Only in a quick score, whose tiles are tokens alone. */
  corridors?: Gains;
}

export interface Credit {
  /** For a line of the sheet, the indices of the tiles that earn it. */
  earners: Partial<Record<SheetLine, number[]>>;
  bonuses: Record<TerrainLine, number>;
}

export interface Table {
  settings: Settings;
  turn: number;
  cleared: boolean;
  market: Pieces[];
  discarded: string[];
  boards: Board[];
}

export interface Flaw {
  kind: string;
  message: string;
  possible: boolean;
  stops_play: boolean;
  player?: number;
  cell?: string;
  slot?: number;
  tile?: string;
}

export interface CascadiaView extends CommonView, Table {
  game: 'cascadia';
  boards: (Board & Credit)[];
  legal?: { clear: boolean; wipe: boolean; split: boolean; pass: boolean; sites: Cell[] };
  /** In place of `legal`, if the board of the player to move is left out. */
  opponent?: { clear: boolean };
  unseen: { tiles: string[]; tokens: Record<Animal, number> };
  flaws: Flaw[];
}

export type View = DotsView | CascadiaView;

export interface Site extends Cell {
  turnings: { terrains: string; gains: Gains }[];
  spots: { cell: string; gains: Gains }[];
}

export interface RatedMove extends Move, Reason {
  value: number;
  kind: 'exact' | 'at_least' | 'at_most' | 'estimate' | 'immediate';
  score?: number;
  win?: number;
  uncertainty?: number;
}

export interface Advice {
  moves: RatedMove[];
  examined: number;
  seconds: number;
}

export interface Box {
  tiles: string[];
  starters: (Cell & Pieces)[][];
}

export interface Setting {
  key: string;
  default?: string;
  choices?: string[];
  least?: number;
  most?: number;
}

export interface GameInfo {
  bots: string[];
  min_players: number;
  max_players: number;
  settings: Setting[];
}

export interface EnteredBoard {
  name?: string;
  nature?: number;
  passes?: number;
  tiles?: (Hex & Pieces)[];
  corridors?: Gains;
  token_count?: number;
}

export interface EnteredTable extends Partial<Omit<Table, 'boards'>> {
  boards: EnteredBoard[];
}

export interface About {
  version: string;
  games: { dots: GameInfo; cascadia: GameInfo & Box & { cards: Record<Animal, string[]> } };
}

export interface Pair {
  tile: number;
  token: number;
}

export interface Question {
  position: string;
  bot: string;
  time?: number;
  top?: number;
  all?: boolean;
}

export type Grade = 'forced' | 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

export interface Reason {
  reason: string;
  places?: string[];
}

export interface Loss {
  loss: number;
  kind: 'exact' | 'estimate';
}

export interface JudgedMove extends Played, Reason, Loss {
  best: string;
  best_parts?: MoveParts;
  grade: Grade;
  changes_result: boolean;
  standings: number[];
  better?: Reason;
}

export interface ReviewedPlayer {
  seat: number;
  accuracy: number | null;
  grades: Record<Grade, number>;
  fortune?: { expected: number; luck: number; lost: number; score: number };
}

export interface Review {
  standings: number[];
  zero_sum: boolean;
  moves: JudgedMove[];
  players: ReviewedPlayer[];
  turning_points: number[];
  report: string;
  cancelled?: boolean;
}

/** The interim answer of a review. */
export interface Progress {
  done: number;
  total: number;
}

export interface Step {
  text: string;
  position: string;
  asks: boolean;
  places: string[];
}

export interface Lesson {
  key: string;
  title: string;
  summary: string;
  steps: Step[];
}

export interface Feedback extends Reason {
  outcome: 'go_on' | 'passed' | 'try_again';
  replies: string[];
  position: string;
}

export interface Puzzle {
  id: string;
  theme: string;
  difficulty: number;
  position: string;
  answers: string[];
}

export interface CheckedAnswer extends Move, Reason, Partial<Loss> {
  correct: boolean;
}

interface CourseKeys {
  game: GameName;
}

interface InStep extends CourseKeys {
  lesson: string;
  step: number;
  position?: string;
}

export interface CoachCommands {
  review: [{ position: string; report: true }, Review];
  lessons: [CourseKeys, { lessons: Lesson[] }];
  teach: [InStep & { move: string }, Feedback];
  lesson_hint: [InStep, Move];
  puzzles: [CourseKeys, { themes: { key: string; title: string }[]; puzzles: Puzzle[] }];
  check_answer: [{ puzzle: Puzzle; move?: string }, CheckedAnswer];
  puzzle_at: [{ position: string; ply: number }, { puzzle: Puzzle | null }];
  levels: [CourseKeys, { levels: { bot: string; rating: number; manner: string }[] }];
}

/** Each command's keys and its answer. */
export interface Commands extends CoachCommands {
  about: [object, About];
  new: [{ game: GameName; settings: Settings; seats?: string[] }, View];
  view: [{ position: string; ply?: number }, View];
  play: [{ position: string; move: string }, View];
  resign: [{ position: string; player: number }, View];
  places: [{ position: string } & Pair, { sites: Site[] }];
  follow: [{ position: string; move: string }, Table & { next_turn: number }];
  write_table: [{ table: EnteredTable }, { position: string }];
  decode: [{ bytes: string }, { text: string }];
  advise: [Question, Advice];
  heat: [Question & Pair, Advice];
}

export type Command = keyof Commands;
export type Keys<C extends Command> = Commands[C][0];
export type Answer<C extends Command> = Commands[C][1];
