import { editedPositionOf } from '../dots/edited-position';
import { engine } from '../engine';
import { rememberView } from '../engine/hooks';
import type { DotsView, GameName, View } from '../engine/protocol';
import { emptyEntry, entryOf } from '../cascadia/entry/entry';
import { t } from '../i18n';
import { range } from '../lists';
import { go, route } from '../router';
import { createItem, type NewItem, type GameItem, isBlank, type Item, items } from '../storage/items';
import type { Destination } from '../storage/links';
import { preferences, type Setup } from '../storage/preferences';
import { showError } from '../ui/notice';
import { HUMAN } from './players';
import { recordOf, type Tree, treeOf, variationsOf } from './tree';
import { isAnalysis, readTree } from './tree-file';

// The ways into a game, an analysis, a table or a sheet. Each saves a new item and goes to it.

export const USUAL_BOT = 'best:time=0.5';

const USUAL: Record<GameName, Setup> = {
  dots: { settings: { size: '5x5' }, seats: [HUMAN, USUAL_BOT] },
  cascadia: { settings: { cards: 'AAAAA' }, seats: [HUMAN, USUAL_BOT] },
};

export const usualSetup = (game: GameName): Setup => preferences.value.setups[game] ?? USUAL[game];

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

export const summaryOf = ({ settings, score, over }: View): GameItem['summary'] => ({
  variant: settings.size ?? settings.cards ?? '',
  totals: score.players.map(({ total }) => total),
  over,
});

/** Where a file does not say who plays, a person moves next, against bots. */
function seatsOf(view: View): string[] {
  return range(view.players, 1).map((player) => {
    const seat = view.seats[player - 1] ?? (player === view.turn ? HUMAN : USUAL_BOT);
    return seat.startsWith('exec') ? USUAL_BOT : seat;
  });
}

const gameOf = (view: View, seats = seatsOf(view)): NewItem<GameItem> => ({
  kind: 'play',
  game: view.game,
  text: view.position,
  pending: [],
  seats,
  summary: summaryOf(view),
});

export function playFrom(view: View, seats?: string[]): void {
  rememberView(view);
  enter(gameOf(view, seats));
}

export function startGame(game: GameName, { settings, seats }: Setup): void {
  startWith(engine.ask('new', { game, settings: { ...settings, players: String(seats.length) }, seats }), (view) =>
    playFrom(view, seats),
  );
}

/** Goes back to an analysis that already has all of the tree and stands at its place, with its further variations. */
export function analyse(view: View, tree = treeOf(recordOf(view)), replace = false): void {
  rememberView(view);
  const known = [...items.value.values()].find(
    (item) =>
      item.kind === 'analysis' &&
      !item.sketch &&
      tree.lines.every(({ text }, line) => item.tree.lines[line]?.text === text) &&
      item.tree.line === tree.line &&
      item.tree.ply === tree.ply,
  );
  if (known) go([known.kind, known.id], { replace });
  else enter({ kind: 'analysis', game: view.game, tree }, replace);
}

export function startAnalysis(game: GameName): void {
  startWith(engine.ask('new', { game, settings: usualSetup(game).settings }), analyse);
}

/** A drawing that was begun from the same position and left unfinished is taken up again. */
export function startEditing(view: DotsView): void {
  const begun = [...items.value.values()].find(
    (item) => item.kind === 'analysis' && item.sketch && item.tree.lines[0]?.text === view.snapshot,
  );
  if (begun) go([begun.kind, begun.id]);
  else
    enter({
      kind: 'analysis',
      game: view.game,
      tree: treeOf({ text: view.snapshot, moves: [] }),
      sketch: editedPositionOf(view),
    });
}

export function startEntry(kind: 'table' | 'sheet'): void {
  const blank = [...items.value.values()].find((item) => item.kind === kind && isBlank(item));
  if (blank) go([kind, blank.id]);
  else enter({ kind, entry: emptyEntry(kind === 'table' ? 2 : 1), mode: 'tiles' });
}

/** Where a file belongs if the user has not said. */
function destinationOf(view: View): Destination {
  if (view.seats.includes(HUMAN)) return 'play';
  if (view.game === 'dots' || view.history.length > 0) return 'analysis';
  return view.market.length > 0 ? 'table' : 'sheet';
}

export function open(view: View, destination: Destination, replace = false, tree = treeOf(recordOf(view))): void {
  if (destination === 'analysis') return analyse(view, tree, replace);
  if (destination === 'play') {
    rememberView(view);
    return enter({ ...gameOf(view), variations: variationsOf(tree) }, replace);
  }
  if (view.game !== 'cascadia') throw new Error(t('error.notCascadia'));
  const mode = destination === 'table' && (view.legal ?? view.opponent) ? 'advice' : 'tiles';
  enter({ kind: destination, entry: entryOf(view), mode }, replace);
}

export async function openText(text: string, destination?: Destination, replace = false): Promise<void> {
  const viewOf = (position: string): Promise<View> => engine.ask('view', { position });
  const read = async (): Promise<[View, Tree]> => {
    const view = await viewOf(text);
    return [view, await readTree(text, recordOf(view), async (position) => recordOf(await viewOf(position)))];
  };
  const [view, tree] = await ifStillWanted(read());
  open(view, destination ?? (isAnalysis(text) ? 'analysis' : destinationOf(view)), replace, tree);
}
