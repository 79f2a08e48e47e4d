import { engine } from '../engine';
import { rememberView } from '../engine/hooks';
import type { GameName, View } from '../engine/protocol';
import { emptyEntry, entryOf } from '../entry/entry';
import { t } from '../i18n';
import { range } from '../lists';
import { go } from '../router';
import type { Destination } from '../storage/files';
import { createItem, type Fresh, type GameItem, isBlank, type Item, items } from '../storage/items';
import { preferences, type Setup } from '../storage/preferences';
import { complain } from '../ui/notice';
import { HUMAN } from './players';
import { treeOf } from './tree';

// The ways into a game, an analysis, a table or a sheet. Each saves a new item and goes to it.

export const USUAL_BOT = 'best:time=0.5';

const USUAL: Record<GameName, Setup> = {
  dots: { settings: { size: '5x5' }, seats: [HUMAN, USUAL_BOT] },
  cascadia: { settings: { cards: 'AAAAA' }, seats: [HUMAN, USUAL_BOT] },
};

export const usualSetup = (game: GameName): Setup => preferences.value.setups[game] ?? USUAL[game];

function enter(fresh: Fresh<Item>, replace = false): void {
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

export function playFrom(view: View, seats = seatsOf(view), replace = false): void {
  rememberView(view);
  enter({ kind: 'play', game: view.game, text: view.position, pending: [], seats, summary: summaryOf(view) }, replace);
}

export function startGame(game: GameName, { settings, seats }: Setup): void {
  engine
    .ask('new', { game, settings: { ...settings, players: String(seats.length) }, seats })
    .then((view) => playFrom(view, seats), complain);
}

/** A game that is already being analysed keeps its one item, and its variations. */
export function analyse(view: View, ply?: number, replace = false): void {
  rememberView(view);
  const known = [...items.value.values()].find(
    (item) =>
      item.kind === 'analysis' &&
      item.tree.lines[0]?.text === view.position &&
      item.tree.line === 0 &&
      item.tree.ply === (ply ?? view.history.length),
  );
  if (known) go([known.kind, known.id], { replace });
  else enter({ kind: 'analysis', game: view.game, tree: treeOf(view, ply) }, replace);
}

export function startAnalysis(game: GameName): void {
  engine.ask('new', { game, settings: usualSetup(game).settings }).then((view) => analyse(view), complain);
}

export function startEntry(kind: 'table' | 'sheet'): void {
  const blank = [...items.value.values()].find((item) => item.kind === kind && isBlank(item));
  if (blank) go([kind, blank.id]);
  else enter({ kind, entry: emptyEntry(kind === 'table' ? 2 : 1), mode: 'tiles' });
}

/** Where a file belongs if the user has not said. */
function destinationOf(view: View): Destination | 'play' {
  if (view.seats.includes(HUMAN)) return 'play';
  if (view.game === 'dots' || view.history.length > 0) return 'analysis';
  return view.market.length > 0 ? 'table' : 'sheet';
}

export function open(view: View, destination = destinationOf(view), replace = false): void {
  if (destination === 'play') return playFrom(view, seatsOf(view), replace);
  if (destination === 'analysis') return analyse(view, undefined, replace);
  if (view.game !== 'cascadia') throw new Error(t('error.notCascadia'));
  enter(
    { kind: destination, entry: entryOf(view), mode: destination === 'table' && view.legal ? 'advice' : 'tiles' },
    replace,
  );
}

export async function openText(text: string, destination?: Destination, replace = false): Promise<void> {
  open(await engine.ask('view', { position: text }), destination, replace);
}
