import { engine } from '../engine';
import { rememberView } from '../engine/hooks';
import type { RoomEvent, View } from '../engine/protocol';
import { HUMAN } from '../game/players';
import { summaryOf, USUAL_BOT } from '../game/start';
import { useObserved } from '../observable';
import { items, putItem, storageKeyOf } from '../storage/items';
import { unsaved } from '../storage/local';
import { chooseSeat, chosenSeat } from '../storage/progress';
import { useTask } from '../task';
import { showError } from '../ui/notice';
import type { RoomProps } from './connection';

// A room's finished game becomes an ordinary saved game.

/** Enough of a code to tell rooms apart, and too little to enter one. */
const ID_DIGITS = 10;

/** It is the same on every device, so that two which share a store save one game. */
export const savedId = (code: string, round: number): string => `room-${code.slice(0, ID_DIGITS)}-${round}`;

/** `seat` is 0 for a watcher. */
function saveGame(id: string, view: View, names: string[], seat: number): void {
  const seats = names.map((_, index) => view.seats[index] ?? (names[index] ? HUMAN : USUAL_BOT));
  if (!items.value.has(id)) {
    rememberView(view);
    putItem({
      ...{ id, updated: Date.now(), kind: 'play', game: view.game, text: view.position, pending: [], seats },
      names: names.map((name, index) => (seats[index] === HUMAN ? name : '')),
      summary: summaryOf(view),
    });
  }
  // Where a player and a watcher share a store, the game is the player's.
  if (!chosenSeat(id)) chooseSeat(id, seat);
}

/** Saves the game that has just ended, for a watcher or for a player who no longer has it. Returns its id. */
export function keepShownGame({ room, you, view }: RoomEvent): string {
  const id = savedId(room.code, room.round);
  const names = room.seats.map(({ name }) => name ?? '');
  saveGame(id, view, names, you.seats[0] ?? 0);
  return id;
}

/** Saves the games that the user has finished, and tells the server of each once it would outlast the tab. */
export function useFinishedGames({ connection, event }: RoomProps): void {
  const { room, you, view } = event;
  const [first] = you.finished;
  const id = first && savedId(room.code, first.round);
  useTask(id, (signal) => {
    if (!first || !id) return;
    const { position, names, seat } = first;
    const whole = view.position === position ? Promise.resolve(view) : engine.ask('view', { position }, { signal });
    whole.then((seen) => saveGame(id, seen, names, seat), showError);
  });

  const item = useObserved(items).get(id ?? '');
  const refused = useObserved(unsaved);
  useTask(item && !refused.includes(storageKeyOf(item)) ? id : undefined, () => {
    if (first) connection.ask('received', { number: first.number }).catch(showError);
  });
}
