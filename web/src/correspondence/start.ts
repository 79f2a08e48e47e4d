import { engine } from '../engine';
import { rememberView } from '../engine/hooks';
import type { Settings } from '../engine/protocol';
import type { Game } from '../game/adapter';
import { enterOnce, startWith } from '../game/start';
import type { Item } from '../storage/items';
import { standingAt } from './item';

// Not randomUUID, which a page under plain HTTP lacks.
const newGameId = (): string => [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join('');

/** A rematch that was started before, and still goes on, is opened again. */
export function startByLinks(
  { name: game }: Game,
  settings: Settings,
  names: string[],
  seat: number,
  rematchOf?: string,
): void {
  const isSame = (item: Item): boolean =>
    item.kind === 'correspondence' && !!rematchOf && item.rematchOf === rematchOf && !item.summary.over;
  startWith(engine.ask('new', { game, settings: { ...settings, players: String(names.length) } }), (view) => {
    rememberView(view);
    const begun = { ...standingAt(view), firm: 0, from: seat, unsent: true, pending: [] };
    enterOnce({ kind: 'correspondence', game, gameId: newGameId(), seat, names, rematchOf, ...begun }, isSame);
  });
}
