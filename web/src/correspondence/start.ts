import { engine } from '../engine';
import { rememberView } from '../engine/hooks';
import type { Settings, View } from '../engine/protocol';
import { type Game, gameOf } from '../game/adapter';
import { dealIn } from '../game/record';
import { enterOnce, startWith } from '../game/start';
import type { Item } from '../storage/items';
import { type CorrespondenceItem, standingAt } from './item';

/** As many as a JSON number holds exactly. */
const SEED_DIGITS = 15;

type Start = Pick<CorrespondenceItem, 'game' | 'gameId' | 'names' | 'seat'>;

/** Goes back to the game instead, if this device has it. */
function start({ game, gameId, names, seat }: Start, settings: Settings, seed?: number): void {
  const isSame = (item: Item): boolean =>
    item.kind === 'correspondence' && item.gameId === gameId && item.seat === seat;
  startWith(engine.ask('new', { game, seed, settings: { ...settings, players: String(names.length) } }), (view) => {
    rememberView(view);
    const begun = { ...standingAt(view), firm: 0, from: seat, unsent: true, pending: [] };
    enterOnce({ kind: 'correspondence', game, gameId, seat, names, ...begun }, isSame);
  });
}

export function startByLinks({ name: game }: Game, settings: Settings, names: string[], seat: number): void {
  // Not randomUUID, which a page under plain HTTP lacks.
  const gameId = [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join('');
  start({ game, gameId, names, seat }, settings);
}

/** Everyone moves up one seat. The id and the deal follow from the last deal, so all who ask for it start one game. */
export function startRematch({ game, names, seat }: CorrespondenceItem, finished: View): void {
  const deal = dealIn(finished.position);
  start(
    { game, gameId: `after-${deal}`, names: [...names.slice(1), ...names.slice(0, 1)], seat: seat - 1 || names.length },
    gameOf(finished).rematchSettings(finished.settings),
    Number(deal.slice(-SEED_DIGITS)),
  );
}
