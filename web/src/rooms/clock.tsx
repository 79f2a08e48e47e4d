import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RoomClock } from '../engine/protocol';
import { clockText, t } from '../i18n';
import { useTask } from '../task';

const TICK_MS = 200;
const LOW_SECONDS = 20;

export const clockWords = ({ seconds, increment }: RoomClock): string =>
  t(increment > 0 ? 'room.clock.increment' : 'room.clock.plain', { time: clockText(seconds), increment });

/** `since` is when a clock that runs showed these milliseconds. */
export function Clock({ milliseconds, since }: { milliseconds: number; since?: number }): JSX.Element {
  const secondsLeft = (): number => Math.ceil(Math.max(0, milliseconds - (since ? Date.now() - since : 0)) / 1000);
  const [, setSeen] = useState(0);
  useTask(since ? `${since} ${milliseconds}` : undefined, (signal) => {
    const timer = setInterval(() => setSeen(secondsLeft()), TICK_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
  });
  const seconds = secondsLeft();
  return (
    <span role="timer" class={`clock${since ? ' running' : ''}${seconds < LOW_SECONDS ? ' low' : ''}`}>
      {clockText(seconds)}
    </span>
  );
}
