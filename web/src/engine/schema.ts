// Generated from protocol.schema.json by 'npm test -- protocol -u'. Do not edit it.
/* eslint-disable @typescript-eslint/no-empty-object-type */

export type Move = string | CascadiaMove;
export type MoveKind = 'draft' | 'clear' | 'wipe' | 'pass' | 'take' | 'open';
export type Animal = 'B' | 'E' | 'S' | 'H' | 'F';
export type ValueKind = 'exact' | 'at_least' | 'at_most' | 'estimate' | 'immediate';
export type MoveParts = DraftParts | ReplacementParts | PassParts | OpeningParts;
export type DraftKind = 'draft';
export type ReplacementKind = 'clear' | 'wipe';
export type PassKind = 'pass';
export type OpeningKind = 'open';
export type SheetLine =
  | 'bear'
  | 'elk'
  | 'salmon'
  | 'hawk'
  | 'fox'
  | 'forest'
  | 'mountain'
  | 'prairie'
  | 'river'
  | 'wetland'
  | 'landmarks'
  | 'nature'
  | 'base'
  | 'bonus';
export type LandmarkKind =
  | 'animals'
  | 'variety'
  | 'keystones'
  | 'corridors'
  | 'long_corridors'
  | 'joined'
  | 'enlarged'
  | 'few_corridors'
  | 'flat';
export type View = DotsView | CascadiaView;
export type ChainKind = 'short' | 'long' | 'loop';
export type Grade = 'ungraded' | 'forced' | 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';
export type Outcome = 'go_on' | 'passed' | 'try_again';
export type TerrainLine = 'forest' | 'mountain' | 'prairie' | 'river' | 'wetland';
export type CellDoubt = 'animals' | 'token' | 'terrains' | 'presence' | 'cut_off' | 'expansion' | 'landmark';
export type GoalName = 'win' | 'base';
export type RoomKind = 'game' | 'sheet';
export type ProposalKind = 'takeback' | 'rematch' | 'bot';
export type RoomEventName = 'room';
export type RoomReach = 'computer' | 'network' | 'internet';
export type RoomPhase = 'waiting' | 'playing' | 'over';

export interface Protocol {
  Commands?: Commands;
  RequestOptions?: RequestOptions;
  ErrorAnswer?: ErrorAnswer;
  Progress?: Progress;
  RoomCommands?: RoomCommands;
  RoomEvent?: RoomEvent;
}
export interface Commands {
  advise: {
    keys: AdviseRequest;
    answer: Advice;
  };
  score: {
    keys: PositionRequest;
    answer: Score;
  };
  solve: {
    keys: SolveRequest;
    answer: Solution;
  };
  cancel: {
    keys: CancelRequest;
    answer: Empty;
  };
  about: {
    keys: Empty;
    answer: About;
  };
  new: {
    keys: NewRequest;
    answer: View;
  };
  view: {
    keys: PlyRequest;
    answer: View;
  };
  play: {
    keys: MoveRequest;
    answer: View;
  };
  resign: {
    keys: ResignRequest;
    answer: View;
  };
  spell_move: {
    keys: MoveRequest;
    answer: SpelledMove;
  };
  decode: {
    keys: DecodeRequest;
    answer: DecodedText;
  };
  review: {
    keys: ReviewRequest;
    answer: Review;
  };
  review_report: {
    keys: ReviewReportRequest;
    answer: Report;
  };
  insights: {
    keys: InsightsRequest;
    answer: Insights;
  };
  lessons: {
    keys: GameRequest;
    answer: Lessons;
  };
  teach: {
    keys: TeachRequest;
    answer: Feedback;
  };
  lesson_hint: {
    keys: StepRequest;
    answer: SpelledMove;
  };
  puzzles: {
    keys: PuzzlesRequest;
    answer: Puzzles;
  };
  check_answer: {
    keys: CheckAnswerRequest;
    answer: CheckedAnswer;
  };
  puzzle_at: {
    keys: PuzzleAtRequest;
    answer: FoundPuzzle;
  };
  levels: {
    keys: GameRequest;
    answer: Levels;
  };
  nimstring: {
    keys: NimstringRequest;
    answer: NimstringValues;
  };
  places: {
    keys: PairRequest;
    answer: Sites;
  };
  heat: {
    keys: PairRequest;
    answer: Advice;
  };
  follow: {
    keys: MoveRequest;
    answer: FollowedTable;
  };
  note_game: {
    keys: NoteGameRequest;
    answer: WrittenTable;
  };
  quick_score: {
    keys: QuickScoreRequest;
    answer: QuickSheet;
  };
  write_table: {
    keys: WriteTableRequest;
    answer: WrittenTable;
  };
  scan: {
    keys: ScanRequest;
    answer: Scan;
  };
}
export interface AdviseRequest {
  position: string;
  top?: number;
  legal?: unknown;
  moves?: Move[];
  before?: number;
}
export interface CascadiaMove {
  kind: MoveKind;
  tile?: number;
  token?: number;
  terrains?: string;
  cell?: string;
  animal?: Animal;
  spot?: string;
  slots?: number[];
  landmark?: string;
}
export interface Advice {
  game: string;
  bot: string;
  turn: number;
  over: boolean;
  seed?: number;
  examined: number;
  seconds: number;
  moves: RatedMove[];
  warnings: string[];
  no_opinion?: boolean;
  pairs?: RatedMove[];
  asked?: RatedMove[];
}
export interface RatedMove {
  move: string;
  value: number;
  kind: ValueKind;
  score?: number;
  win?: number;
  uncertainty?: number;
  reason: string;
  idea?: string;
  places?: string[];
  against?: string;
  close?: boolean;
  gap?: {
    [k: string]: number;
  };
  continuation?: string[];
  areas?: Area[];
  loss?: number;
  at_least?: number;
  at_most?: number;
  parts?: MoveParts;
}
export interface Area {
  places: string[];
  player: number;
}
export interface DraftParts {
  kind: DraftKind;
  tile: number;
  token: number;
  terrains: string;
  cell: string;
  animal: Animal;
  spot: string;
  landmark?: string;
}
export interface ReplacementParts {
  kind: ReplacementKind;
  slots: number[];
}
export interface PassParts {
  kind: PassKind;
  tile: number;
  token: number;
}
export interface OpeningParts {
  kind: OpeningKind;
  tile: number;
  terrains: string;
  cell: string;
}
export interface PositionRequest {
  position: string;
}
export interface Score {
  game: string;
  over: boolean;
  turn: number | null;
  players: PlayerScore[];
  winners: number[];
  settled: boolean;
  doubts: Doubt[];
  other_readings: OtherReading[];
  warnings: string[];
  resigned?: Resignation[];
  forfeit?: Forfeit;
}
export interface PlayerScore {
  name: string;
  seat: number;
  bear?: number;
  elk?: number;
  salmon?: number;
  hawk?: number;
  fox?: number;
  forest?: number;
  mountain?: number;
  prairie?: number;
  river?: number;
  wetland?: number;
  landmarks?: number;
  nature?: number;
  base?: number;
  bonus?: number;
  total: number;
  unknown?: SheetLine[];
  rating?: string;
  goals?: GoalCheck[];
}
export interface GoalCheck {
  goal: string;
  met: boolean;
}
export interface Doubt {
  kind: string;
  message: string;
  player?: number;
  count?: number;
}
export interface OtherReading {
  key: string;
  value: string;
  totals: number[];
}
export interface Resignation {
  player: number;
  ply: number;
  stand_in: string;
}
export interface Forfeit {
  player: number;
  cause: string;
}
export interface SolveRequest {
  position: string;
  no_book?: boolean;
  before?: number;
}
export interface Solution {
  game: string;
  bot: string;
  turn: number;
  over: boolean;
  seed?: number;
  examined: number;
  seconds: number;
  moves: RatedMove[];
  warnings: string[];
  no_opinion?: boolean;
  pairs?: RatedMove[];
  asked?: RatedMove[];
  finished: boolean;
  at_least: number;
  at_most: number;
  play: string[];
}
export interface CancelRequest {
  target?: unknown;
}
export interface Empty {}
export interface About {
  version: string;
  games: {
    dots: GameInfo;
    cascadia: CascadiaInfo;
    [k: string]: GameInfo;
  };
}
export interface GameInfo {
  title: string;
  bots: string[];
  min_players?: number;
  max_players?: number;
  settings: Setting[];
}
export interface Setting {
  key: string;
  default?: string;
  choices?: string[];
  least?: number;
  most?: number;
}
export interface CascadiaInfo {
  title: string;
  bots: string[];
  min_players?: number;
  max_players?: number;
  settings: Setting[];
  tiles: string[];
  starters: FilledCell[][];
  cards: {
    B: string[];
    E: string[];
    S: string[];
    H: string[];
    F: string[];
  };
  questions: CardQuestion[];
  landmarks: LandmarkInfo[];
}
export interface FilledCell {
  cell: string;
  q: number;
  r: number;
  tile?: string;
  token?: Animal;
  landmark?: string;
  figure?: number;
}
export interface CardQuestion {
  animal: Animal;
  card: string;
  least: number;
  most: number;
}
export interface LandmarkInfo {
  card: string;
  kind: LandmarkKind;
  animals: Animal[];
}
export interface NewRequest {
  game: string;
  settings?: {
    [k: string]: string;
  };
  seats?: string[];
}
export interface DotsView {
  game: 'dots';
  position: string;
  snapshot: string;
  players: number;
  turn: number;
  over: boolean;
  seats: string[];
  history: Played[];
  score: Score;
  records?: number;
  settings: {
    [k: string]: string;
  };
  rows: number;
  columns: number;
  legal: string[];
  boxes: OwnedBox[];
  chains: BoxChain[];
  control?: ChainControl;
  golem_record?: string;
}
export interface Played {
  player: number;
  move: string;
  parts?: MoveParts;
}
export interface OwnedBox {
  box: string;
  player: number;
}
export interface BoxChain {
  kind: ChainKind;
  opened: boolean;
  boxes: string[];
}
export interface ChainControl {
  player: number;
  settled: boolean;
}
export interface CascadiaView {
  game: 'cascadia';
  position: string;
  snapshot: string;
  players: number;
  turn: number;
  over: boolean;
  seats: string[];
  history: Played[];
  score: Score;
  records?: number;
  settings: {
    [k: string]: string;
  };
  cleared: boolean;
  market: Pieces[];
  discarded: string[];
  available?: string[];
  opening?: string[];
  extra?: boolean;
  stand_in?: boolean;
  boards: CreditedBoard[];
  legal?: LegalMoves;
  opponent?: OpponentMoves;
  unseen: Unseen;
  flaws: Flaw[];
}
export interface Pieces {
  tile?: string;
  token?: Animal;
  landmark?: string;
  figure?: number;
}
export interface CreditedBoard {
  name: string;
  nature: number;
  passes: number;
  turns_left: number;
  tiles: FilledCell[];
  corridors?: {
    forest?: number;
    mountain?: number;
    prairie?: number;
    river?: number;
    wetland?: number;
  };
  own?: Pieces[];
  secret?: Animal;
  taken?: TakenCard[];
  earners: {
    bear?: number[];
    elk?: number[];
    salmon?: number[];
    hawk?: number[];
    fox?: number[];
    forest?: number[];
    mountain?: number[];
    prairie?: number[];
    river?: number[];
    wetland?: number[];
    landmarks?: number[];
    nature?: number[];
    base?: number[];
    bonus?: number[];
  };
  bonuses: {
    forest: number;
    mountain: number;
    prairie: number;
    river: number;
    wetland: number;
  };
  landmarks?: CreditedLandmark[];
  broken_goals?: string[];
  secret_card?: string;
}
export interface TakenCard {
  card: string;
  figure?: number;
}
export interface CreditedLandmark {
  card: string;
  points: number;
  tiles: number[];
}
export interface LegalMoves {
  clear: boolean;
  wipe: boolean;
  split: boolean;
  pass: boolean;
  sites: Cell[];
  own?: boolean;
  open?: number[];
  secret_card?: string;
}
export interface Cell {
  cell: string;
  q: number;
  r: number;
}
export interface OpponentMoves {
  clear: boolean;
}
export interface Unseen {
  tiles: string[];
  tokens: {
    B: number;
    E: number;
    S: number;
    H: number;
    F: number;
  };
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
export interface PlyRequest {
  position: string;
  ply?: number;
}
export interface MoveRequest {
  position: string;
  move: Move;
}
export interface ResignRequest {
  position: string;
  player?: number;
}
export interface SpelledMove {
  move: string;
  parts?: MoveParts;
}
export interface DecodeRequest {
  bytes: string;
}
export interface DecodedText {
  text: string;
}
export interface ReviewRequest {
  position: string;
  report?: boolean;
  translations?: boolean;
}
export interface Review {
  game: string;
  over: boolean;
  seed: number;
  examined: number;
  seconds: number;
  standings: number[];
  zero_sum: boolean;
  moves: JudgedMove[];
  players: ReviewedPlayer[];
  turning_points: number[];
  warnings: string[];
  report?: string;
  strong_play?: {
    [k: string]: number;
  };
  sheet?: Sheet;
}
export interface JudgedMove {
  player: number;
  move: string;
  parts?: MoveParts;
  best: string;
  best_parts?: MoveParts;
  loss: number;
  kind: ValueKind;
  noise: number;
  grade: Grade;
  accuracy: number;
  changes_result: boolean;
  standings: number[];
  reason: string;
  idea: string;
  places: string[];
  against?: string;
  close?: boolean;
  gap?: {
    [k: string]: number;
  };
  continuation?: string[];
  areas?: Area[];
  translations?: {
    [k: string]: string;
  };
  better?: Reason;
  theme?: string;
}
export interface Reason {
  reason: string;
  idea: string;
  places: string[];
  against?: string;
  close?: boolean;
  gap?: {
    [k: string]: number;
  };
  continuation?: string[];
  areas?: Area[];
  translations?: {
    [k: string]: string;
  };
}
export interface ReviewedPlayer {
  seat: number;
  name: string;
  total: number;
  accuracy: number | null;
  judged: number;
  loss: number;
  grades: {
    ungraded: number;
    forced: number;
    best: number;
    good: number;
    inaccuracy: number;
    mistake: number;
    blunder: number;
  };
  fortune?: Fortune;
}
export interface Fortune {
  expected: number;
  luck: number;
  lost: number;
  score: number;
}
export interface Sheet {
  players: PlayerScore[];
  winners: number[];
  settled: boolean;
  doubts: Doubt[];
  other_readings: OtherReading[];
  warnings: string[];
}
export interface ReviewReportRequest {
  position: string;
  review: Review;
}
export interface Report {
  report: string;
}
export interface InsightsRequest {
  game: string;
  games: Performance[];
  name?: string;
  report?: boolean;
}
export interface Performance {
  title: string;
  accuracy?: number;
  judged: number;
  loss: number;
  luck?: number;
  mistakes: Mistake[];
}
export interface Mistake {
  ply: number;
  theme: string;
  loss: number;
}
export interface Insights {
  game: string;
  games: RatedGame[];
  accuracy?: number;
  rating?: number;
  loss: number;
  luck?: number;
  kinds: MistakeKind[];
  report?: string;
}
export interface RatedGame {
  title: string;
  accuracy?: number;
  judged: number;
  loss: number;
  luck?: number;
  mistakes: Mistake[];
  rating?: number;
}
export interface MistakeKind {
  theme: string;
  title: string;
  lesson: string;
  lesson_title: string;
  loss: number;
  examples: MistakeExample[];
}
export interface MistakeExample {
  game: number;
  ply: number;
  loss: number;
}
export interface GameRequest {
  game: string;
}
export interface Lessons {
  lessons: Lesson[];
}
export interface Lesson {
  key: string;
  title: string;
  summary: string;
  steps: Step[];
}
export interface Step {
  text: string;
  position: string;
  asks: boolean;
  places: string[];
}
export interface TeachRequest {
  game: string;
  lesson: string;
  step: number;
  move: Move;
}
export interface Feedback {
  outcome: Outcome;
  reason: string;
  idea: string;
  places: string[];
  against?: string;
  close?: boolean;
  gap?: {
    [k: string]: number;
  };
  continuation?: string[];
  areas?: Area[];
  translations?: {
    [k: string]: string;
  };
  move: string;
  parts?: MoveParts;
  replies: string[];
  position: string;
}
export interface StepRequest {
  game: string;
  lesson: string;
  step: number;
}
export interface PuzzlesRequest {
  game: string;
  theme?: string;
  difficulty?: number;
}
export interface Puzzles {
  themes: Theme[];
  puzzles: Puzzle[];
}
export interface Theme {
  key: string;
  title: string;
  count: number;
}
export interface Puzzle {
  id: string;
  theme: string;
  difficulty: number;
  position: string;
  answers: string[];
}
export interface CheckAnswerRequest {
  puzzle: PuzzleTask;
  move?: Move;
}
export interface PuzzleTask {
  position: string;
  answers: string[];
}
export interface CheckedAnswer {
  correct: boolean;
  move: string;
  parts?: MoveParts;
  loss?: number;
  kind?: ValueKind;
  reason: string;
  idea: string;
  places: string[];
  against?: string;
  close?: boolean;
  gap?: {
    [k: string]: number;
  };
  continuation?: string[];
  areas?: Area[];
  translations?: {
    [k: string]: string;
  };
}
export interface PuzzleAtRequest {
  position: string;
  ply?: number;
  mistake?: boolean;
}
export interface FoundPuzzle {
  puzzle: Puzzle | null;
}
export interface Levels {
  levels: Level[];
}
export interface Level {
  bot: string;
  rating: number;
  manner: string;
}
export interface NimstringRequest {
  position: string;
  notation?: string;
}
export interface NimstringValues {
  loony: boolean;
  value?: number;
  regions: NimstringRegion[];
  winning: string[];
  sentences: string[];
}
export interface NimstringRegion {
  box: string;
  boxes: number;
  value?: number;
}
export interface PairRequest {
  position: string;
  tile: number;
  token?: number;
}
export interface Sites {
  sites: Site[];
}
export interface Site {
  cell: string;
  q: number;
  r: number;
  turnings: Turning[];
  spots: Spot[];
}
export interface Turning {
  terrains: string;
  gains: {
    bear?: number;
    elk?: number;
    salmon?: number;
    hawk?: number;
    fox?: number;
    forest?: number;
    mountain?: number;
    prairie?: number;
    river?: number;
    wetland?: number;
    landmarks?: number;
    nature?: number;
    base?: number;
    bonus?: number;
  };
  spots?: Spot[];
  landmarks?: LandmarkChoice[];
}
export interface Spot {
  cell: string;
  gains: {
    bear?: number;
    elk?: number;
    salmon?: number;
    hawk?: number;
    fox?: number;
    forest?: number;
    mountain?: number;
    prairie?: number;
    river?: number;
    wetland?: number;
    landmarks?: number;
    nature?: number;
    base?: number;
    bonus?: number;
  };
}
export interface LandmarkChoice {
  card: string;
  gains: {
    bear?: number;
    elk?: number;
    salmon?: number;
    hawk?: number;
    fox?: number;
    forest?: number;
    mountain?: number;
    prairie?: number;
    river?: number;
    wetland?: number;
    landmarks?: number;
    nature?: number;
    base?: number;
    bonus?: number;
  };
}
export interface FollowedTable {
  settings: {
    [k: string]: string;
  };
  turn: number;
  cleared: boolean;
  market: Pieces[];
  discarded: string[];
  available?: string[];
  opening?: string[];
  extra?: boolean;
  stand_in?: boolean;
  boards: Board[];
  next_turn: number;
}
export interface Board {
  name: string;
  nature: number;
  passes: number;
  turns_left: number;
  tiles: FilledCell[];
  corridors?: {
    forest?: number;
    mountain?: number;
    prairie?: number;
    river?: number;
    wetland?: number;
  };
  own?: Pieces[];
  secret?: Animal;
  taken?: TakenCard[];
}
export interface NoteGameRequest {
  position: string;
  moves: NotedMove[];
}
export interface NotedMove {
  position: string;
  move: Move;
}
export interface WrittenTable {
  position: string;
}
export interface QuickScoreRequest {
  settings?: {
    [k: string]: string;
  };
  players: QuickPlayer[];
}
export interface QuickPlayer {
  name?: string;
  nature?: number;
  tokens?: QuickToken[];
  forest?: number;
  mountain?: number;
  prairie?: number;
  river?: number;
  wetland?: number;
  taken?: TakenCard[];
}
export interface QuickToken {
  q?: number;
  r?: number;
  token: Animal;
  figure?: number;
}
export interface QuickSheet {
  players: PlayerScore[];
  winners: number[];
  settled: boolean;
  doubts: Doubt[];
  other_readings: OtherReading[];
  warnings: string[];
  boards: Credit[];
}
export interface Credit {
  earners: {
    bear?: number[];
    elk?: number[];
    salmon?: number[];
    hawk?: number[];
    fox?: number[];
    forest?: number[];
    mountain?: number[];
    prairie?: number[];
    river?: number[];
    wetland?: number[];
    landmarks?: number[];
    nature?: number[];
    base?: number[];
    bonus?: number[];
  };
  bonuses: {
    forest: number;
    mountain: number;
    prairie: number;
    river: number;
    wetland: number;
  };
  landmarks?: CreditedLandmark[];
}
export interface WriteTableRequest {
  table: EnteredTable;
}
export interface EnteredTable {
  settings?: {
    [k: string]: string;
  };
  turn?: number;
  cleared?: boolean;
  market?: Pieces[];
  discarded?: string[];
  boards: EnteredBoard[];
  available?: string[];
  opening?: string[];
  extra?: boolean;
}
export interface EnteredBoard {
  name?: string;
  nature?: number;
  passes?: number;
  tiles?: EnteredCell[];
  corridors?: {
    forest?: number;
    mountain?: number;
    prairie?: number;
    river?: number;
    wetland?: number;
  };
  token_count?: number;
  own?: Pieces[];
  secret?: Animal;
  taken?: TakenCard[];
}
export interface EnteredCell {
  q: number;
  r: number;
  tile?: string;
  token?: Animal;
  landmark?: string;
  figure?: number;
}
export interface ScanRequest {
  image?: string;
  pixels?: Pixels;
  handles?: GridHandle[];
  settings?: {
    [k: string]: string;
  };
}
export interface Pixels {
  width: number;
  height: number;
  rgb: string;
}
export interface GridHandle {
  q: number;
  r: number;
  x: number;
  y: number;
}
export interface Scan {
  position: string;
  width: number;
  height: number;
  cells: ScannedCell[];
  gaps: ScannedCell[];
  handles: GridHandle[];
  market: ScannedPair[];
  warnings: string[];
  photos?: ScannedPhoto[];
}
export interface ScannedCell {
  cell: string;
  q: number;
  r: number;
  tile?: string;
  token?: Animal;
  landmark?: TerrainLine;
  confidence: number;
  x: number;
  y: number;
  corners: PhotoPoint[];
  doubt?: CellDoubt;
  alternatives: CellReading[];
}
export interface PhotoPoint {
  x: number;
  y: number;
}
export interface CellReading {
  tile?: string;
  token?: Animal;
  landmark?: TerrainLine;
  confidence: number;
}
export interface ScannedPair {
  tile: string;
  token?: Animal;
  x: number;
  y: number;
  confidence: number;
  doubtful: boolean;
}
export interface ScannedPhoto {
  width: number;
  height: number;
  cells: ScannedCell[];
  gaps: ScannedCell[];
  handles: GridHandle[];
  market: ScannedPair[];
}
export interface RequestOptions {
  position?: string;
  bot?: string;
  all?: boolean;
  seed?: number;
  interim?: boolean;
  json?: boolean;
  language?: string;
  parts?: boolean;
  time?: number;
  work?: number;
  threads?: number;
  memory?: number;
  goal?: GoalName;
  model?: string;
}
export interface ErrorAnswer {
  error: Error;
}
export interface Error {
  message: string;
  code: string;
  arguments: {
    [k: string]: unknown;
  };
  line?: number;
}
export interface Progress {
  done: number;
  total: number;
  ply?: number;
  judged?: JudgedMove;
}
export interface RoomCommands {
  create: {
    keys: CreateRoomRequest;
    answer: Joined;
  };
  join: {
    keys: JoinRequest;
    answer: Joined;
  };
  sit: {
    keys: SitRequest;
    answer: Empty;
  };
  stand: {
    keys: StandRequest;
    answer: Empty;
  };
  move: {
    keys: NumberedMove;
    answer: Empty;
  };
  legal: {
    keys: NumberedRequest;
    answer: MoveList;
  };
  hint: {
    keys: NumberedRequest;
    answer: Empty;
  };
  resign: {
    keys: RoundRequest;
    answer: Empty;
  };
  propose: {
    keys: ProposeRequest;
    answer: Empty;
  };
  vote: {
    keys: VoteRequest;
    answer: Empty;
  };
  board: {
    keys: SheetBoardRequest;
    answer: Empty;
  };
  settings: {
    keys: SheetSettingsRequest;
    answer: Empty;
  };
  received: {
    keys: NumberedRequest;
    answer: Empty;
  };
  ping: {
    keys: Empty;
    answer: Empty;
  };
}
export interface CreateRoomRequest {
  game: string;
  seats: string[];
  kind?: RoomKind;
  settings?: {
    [k: string]: string;
  };
  clock?: RoomClock;
  hints?: boolean;
  room?: string;
  key?: string;
}
export interface RoomClock {
  seconds: number;
  increment: number;
}
export interface Joined {
  room: string;
  key: string;
}
export interface JoinRequest {
  room: string;
  key?: string;
}
export interface SitRequest {
  seat: number;
  name: string;
}
export interface StandRequest {
  seat: number;
}
export interface NumberedMove {
  number: number;
  move: Move;
}
export interface NumberedRequest {
  number: number;
}
export interface MoveList {
  moves: string[];
}
export interface RoundRequest {
  round: number;
}
export interface ProposeRequest {
  kind: ProposalKind;
  number: number;
  seat?: number;
}
export interface VoteRequest {
  proposal: number;
  agree: boolean;
}
export interface SheetBoardRequest {
  seat: number;
  number: number;
  board: unknown;
}
export interface SheetSettingsRequest {
  number: number;
  settings: {
    [k: string]: string;
  };
}
export interface RoomEvent {
  event: RoomEventName;
  you: Membership;
  room: RoomState;
  view: View;
}
export interface Membership {
  seats: number[];
  finished: FinishedGame[];
}
export interface FinishedGame {
  round: number;
  number: number;
  seat: number;
  names: string[];
  position: string;
}
export interface RoomState {
  code: string;
  kind: RoomKind;
  game: string;
  settings: {
    [k: string]: string;
  };
  clock?: RoomClock;
  hints: boolean;
  link: string;
  reach: RoomReach;
  phase: RoomPhase;
  round: number;
  number: number;
  seats: RoomSeat[];
  watchers: number;
  running?: number;
  hinted: boolean;
  proposal?: Proposal;
  expires: number;
}
export interface RoomSeat {
  name?: string;
  bot?: string;
  present: boolean;
  abandoned: boolean;
  stand_in: boolean;
  hints: number;
  milliseconds?: number;
  board?: unknown;
  board_number?: number;
}
export interface Proposal {
  id: number;
  kind: ProposalKind;
  from: number;
  seat?: number;
  awaiting: number[];
}
