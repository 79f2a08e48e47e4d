import { engine } from '../engine';
import { rememberView } from '../engine/hooks';
import type { View } from '../engine/protocol';
import { t } from '../i18n';
import { range } from '../lists';
import { go, route } from '../router';
import { createItem, type NewItem, type GameItem, type Item, items } from '../storage/items';
import type { Destination } from '../storage/links';
import { preferences, type Setup } from '../storage/preferences';
import { announce, showError } from '../ui/notice';
import { type Game, gameOf, games, isBlank, itemTypeOf, type Tool } from './adapter';
import { HUMAN } from './players';
import { recordOf, type Tree, treeOf, variationsOf } from './tree';
import { isAnalysis, readTree } from './tree-file';

// The ways into a game, an analysis, or a game's own tool. Each saves a new item and goes to it.

export const USUAL_BOT = 'best:time=0.5';

export const usualSetup = ({ name, defaultSettings }: Game): Setup =>
  preferences.value.setups[name] ?? { settings: defaultSettings, seats: [HUMAN, USUAL_BOT] };

/** Only the last thing that was asked for is started, and nothing once the user has gone to another screen. */
let wanted: Promise<unknown> | undefined;
/** A new item has been made, and its screen is not yet shown. */
let entering = false;

route.listeners.add(() => {
  wanted = undefined;
  entering = false;
});

/** Never settles if it is no longer wanted when the answer comes. */
function ifStillWanted<Result>(answer: Promise<Result>): Promise<Result> {
  wanted = answer;
  return new Promise((resolve) => {
    const settle = (): void => void (wanted === answer && resolve(answer));
    answer.then(settle, settle);
  });
}

/** Starts something from an answer of the engine: once, however often its button is tapped meanwhile. */
export function startWith(answer: Promise<View>, start: (view: View) => void): void {
  ifStillWanted(answer).then(start).catch(showError);
}

function enter(fresh: NewItem<Item>, replace = false): void {
  if (entering) return;
  entering = true;
  const { kind, id } = createItem(fresh);
  go([kind, id], { replace });
}

/** Goes back to a saved item that `isSame` accepts, or else makes a new one. */
export function enterOnce(fresh: NewItem<Item>, isSame: (item: Item) => boolean, replace = false): void {
  const known = [...items.value.values()].find(isSame);
  if (known) go([known.kind, known.id], { replace });
  else enter(fresh, replace);
}

export const summaryOf = (view: View): GameItem['summary'] => ({
  variant: gameOf(view).variantOf(view.settings),
  totals: view.score.players.map(({ total }) => total),
  over: view.over,
});

/** Where a file does not say who plays, a person moves next, against bots. */
function seatsOf(view: View): string[] {
  return range(view.players, 1).map((player) => {
    const seat = view.seats[player - 1] ?? (player === view.turn ? HUMAN : USUAL_BOT);
    return seat.startsWith('exec') ? USUAL_BOT : seat;
  });
}

const gameItemOf = (view: View, seats = seatsOf(view)): NewItem<GameItem> => ({
  kind: 'play',
  game: view.game,
  text: view.position,
  pending: [],
  seats,
  summary: summaryOf(view),
});

export function playFrom(view: View, seats?: string[]): void {
  rememberView(view);
  enter(gameItemOf(view, seats));
}

export function startGame({ name: game }: Game, { settings, seats }: Setup): void {
  startWith(engine.ask('new', { game, settings: { ...settings, players: String(seats.length) }, seats }), (view) =>
    playFrom(view, seats),
  );
}

/** Goes back to an analysis that already has all of the tree and stands at its place, with its further variations. */
export function analyse(view: View, tree = treeOf(recordOf(view)), replace = false): void {
  rememberView(view);
  const isSame = (item: Item): boolean =>
    item.kind === 'analysis' &&
    !itemTypeOf(item) &&
    tree.lines.every(({ text }, line) => item.tree.lines[line]?.text === text) &&
    item.tree.line === tree.line &&
    item.tree.ply === tree.ply;
  enterOnce({ kind: 'analysis', game: view.game, tree }, isSame, replace);
}

export function startAnalysis(game: Game): void {
  startWith(engine.ask('new', { game: game.name, settings: usualSetup(game).settings }), analyse);
}

export function startTool(tool: Tool): void {
  enterOnce(tool.newItem(), (item) => item.kind === tool.kind && isBlank(item));
}

/** Where a file belongs if the user has not said. */
const destinationOf = (view: View): Destination =>
  view.seats.includes(HUMAN) ? 'play' : (gameOf(view).toolFor(view) ?? 'analysis');

export function open(view: View, destination: Destination, replace = false, tree = treeOf(recordOf(view))): void {
  const { tools } = gameOf(view);
  if (destination === 'analysis') return analyse(view, tree, replace);
  if (destination === 'play') {
    rememberView(view);
    return enter({ ...gameItemOf(view), variations: variationsOf(tree) }, replace);
  }
  const isWanted = ({ kind }: Tool): boolean => kind === destination;
  const tool = tools.find(isWanted);
  if (tool) return enter(tool.itemOf(view), replace);
  const owner = games.find((game) => game.tools.some(isWanted));
  throw new Error(t('error.wrongGame', { game: owner && t(owner.words.title) }));
}

/** The text lists several games, and does not say which to open. */
export class SeveralGames extends Error {
  constructor(readonly count: number) {
    super(t('open.several', { games: count }));
  }
}

export async function openText(text: string, destination?: Destination, replace = false): Promise<void> {
  const viewOf = (position: string): Promise<View> => engine.ask('view', { position });
  const read = async (): Promise<[View, Tree]> => {
    const view = await viewOf(text);
    if (view.records) throw new SeveralGames(view.records);
    return [view, await readTree(text, recordOf(view), async (position) => recordOf(await viewOf(position)))];
  };
  const [view, tree] = await ifStillWanted(read());
  open(view, destination ?? (isAnalysis(text) ? 'analysis' : destinationOf(view)), replace, tree);
  const note = gameOf(view).openingNote(view);
  if (note) announce(note);
}
