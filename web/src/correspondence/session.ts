import { useState } from 'preact/hooks';
import { engine } from '../engine';
import { rememberView, useAnswer } from '../engine/hooks';
import type { View } from '../engine/protocol';
import { gameOf } from '../game/adapter';
import { usePendingMove } from '../game/pending';
import { branchedAt, writtenMoves } from '../game/record';
import { standInFor } from '../game/result';
import { botMove } from '../game/session';
import { updateItem } from '../storage/items';
import { useTask } from '../task';
import { showError } from '../ui/notice';
import { type CorrespondenceItem, standingAt } from './item';

export interface Session {
  /** The position to draw, which has none of the draws of a move that can still be taken back. */
  view?: View;
  error?: string;
  /** Whether the game is over for good. */
  finished: boolean;
  standInThinks: boolean;
  /** Whether a link made now would hand the game to the next person. */
  hasLink: boolean;
  /** Each is absent while it cannot be done. `commit` ends the turn, which can then no longer be taken back. */
  play?: (move: string) => void;
  undo?: () => void;
  resign?: () => void;
  commit?: () => void;
}

/** Whether a move has shown its player something that was hidden, so that taking it back would be a look ahead. */
function reveals(before: View, after: View): boolean {
  if (after.over) return JSON.stringify(before.settings) !== JSON.stringify(after.settings);
  const drew = writtenMoves(after.position).at(-1) !== after.history.at(-1)?.move;
  return drew && after.turn === before.turn;
}

export function useSession(item: CorrespondenceItem): Session {
  const { seat, pending, firm } = item;
  const { answer: current, latest, error } = useAnswer('view', { position: item.text });
  const live = current && !current.over ? current : undefined;
  /** An answer is dropped if a link that was opened in another tab has moved the game on. */
  const become = (next: View, change: (now: CorrespondenceItem) => Partial<CorrespondenceItem>): void => {
    rememberView(next);
    updateItem(item, (now) => (now.text === item.text ? { ...standingAt(next), ...change(now) } : {}));
  };
  const becomeFirm = (next: View): void =>
    become(next, () => ({ firm: next.history.length, from: seat, unsent: true, pending: [] }));
  const isOwn = (view: View, player: number | undefined): boolean => player === seat && !standInFor(view, seat);

  const onPlayed = (next: View): void =>
    become(next, (now) => ({
      firm: live && reveals(live, next) ? next.history.length : now.firm,
      from: seat,
      unsent: true,
      pending: !next.over && isOwn(next, next.turn) ? now.pending.slice(1) : [],
    }));
  usePendingMove(live?.position, pending[0], onPlayed, () => updateItem(item, () => ({ pending: [] })));

  const isTentative = (view: View): boolean => view.history.length > firm;
  const [failed, setFailed] = useState(false);
  const standIn = live && !isTentative(live) && !failed ? standInFor(live, live.turn) : undefined;
  useTask(standIn && live?.position, (signal) => {
    if (!live || !standIn) return;
    botMove(live, standIn, signal).then(becomeFirm, (failure: Error) => {
      setFailed(true);
      showError(failure);
    });
  });

  const mayTap = (waiting: string[]): boolean =>
    !!live && isOwn(live, waiting.length > 0 ? gameOf(live).moverAfter(live, waiting) : live.turn);
  const play = (move: string): void =>
    updateItem(item, (now) =>
      mayTap(now.pending) && !now.pending.includes(move) ? { pending: [...now.pending, move] } : {},
    );
  const untap = (): void => updateItem(item, (now) => ({ pending: now.pending.slice(0, -1) }));
  const takeBack = ({ position, history }: View): void =>
    void engine.ask('view', { position: branchedAt(position, history.length - 1) }).then((before) => {
      rememberView(before);
      // The link may have been shown meanwhile.
      updateItem(item, (now) => (now.text === item.text && now.firm < history.length ? standingAt(before) : {}));
    }, showError);
  const resign = ({ position }: View): void =>
    void engine.ask('resign', { position, player: seat }).then(becomeFirm, showError);
  const commit = ({ history }: View): void => {
    setFailed(false);
    updateItem(item, (now) => (now.text === item.text && now.firm < history.length ? { firm: history.length } : {}));
  };

  const settled = pending.length === 0 ? current : undefined;
  const hasEndedTurn = (view: View): boolean => view.over || !isOwn(view, view.turn);
  const hides = latest && isTentative(latest) && hasEndedTurn(latest);
  return {
    view: hides ? gameOf(latest).withoutDraws(latest) : latest,
    error,
    finished: !!current?.over && !isTentative(current),
    standInThinks: !!standIn,
    hasLink:
      !!settled &&
      hasEndedTurn(settled) &&
      !isTentative(settled) &&
      (settled.over || !standInFor(settled, settled.turn)),
    play: mayTap(pending) ? play : undefined,
    undo: pending.length > 0 ? untap : current && isTentative(current) ? () => takeBack(current) : undefined,
    resign: settled && !hasEndedTurn(settled) ? () => resign(settled) : undefined,
    commit: settled && hasEndedTurn(settled) ? () => commit(settled) : undefined,
  };
}
