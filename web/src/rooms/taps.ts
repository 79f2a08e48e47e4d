import { useRef } from 'preact/hooks';
import type { EngineError } from '../engine/client';
import { gameOf } from '../game/adapter';
import { t } from '../i18n';
import { useTabState } from '../storage/tab';
import { useTask } from '../task';
import { announce } from '../ui/notice';
import type { RoomProps } from './connection';
import { playedSeat } from './seats';

/** A move, with the number of the state that it is for. */
interface Tap {
  number: number;
  move: string;
}

export interface Taps {
  /** The moves that were tapped, and that the server's state does not show yet. */
  pending: string[];
  /** Absent while the user may not move. */
  play?: (move: string) => void;
}

/** Sends the user's moves in turn. Each is kept, also over a reload, until the server has answered it. */
export function useTaps({ connection, event }: RoomProps): Taps {
  const { room, view } = event;
  const [taps, setTaps] = useTabState<Tap[]>(`taps:${room.code}`, []);
  // Two taps, or a tap and an answer, can come between two drawings.
  const latest = useRef(taps);
  const change = (next: Tap[]): void => setTaps((latest.current = next));

  const [first] = taps;
  useTask(first && JSON.stringify(first), (signal) => {
    if (!first) return;
    connection.ask('move', first).then(
      () => signal.aborted || change(latest.current.slice(1)),
      (error: EngineError) => {
        change([]);
        // A resignation or a clock ends a game without raising its number.
        const isLate = error.code === 'room.stale' || connection.event.value?.view.over;
        announce(isLate ? t('room.overtaken') : error.message);
      },
    );
  });

  const unshown = (all: Tap[]): string[] => all.flatMap(({ number, move }) => (number >= room.number ? [move] : []));
  const seat = playedSeat(event);
  const mayTap = (pending: string[]): boolean =>
    room.phase === 'playing' &&
    seat !== undefined &&
    seat === (pending.length > 0 ? gameOf(view).moverAfter(view, pending) : view.turn);
  const play = (move: string): void => {
    const pending = unshown(latest.current);
    if (mayTap(pending) && !pending.includes(move))
      change([...latest.current, { number: room.number + pending.length, move }]);
  };
  const pending = unshown(taps);
  return { pending, play: mayTap(pending) ? play : undefined };
}
