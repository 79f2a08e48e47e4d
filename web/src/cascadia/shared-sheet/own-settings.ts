import { useRef, useState } from 'preact/hooks';
import type { EngineError } from '../../engine/client';
import type { Settings } from '../../engine/protocol';
import { unique } from '../../lists';
import { useObserved } from '../../observable';
import type { RoomProps } from '../../rooms/connection';
import { useTask } from '../../task';
import { showError } from '../../ui/notice';
import { without } from '../settings';
import { changeDrafts, type Patch } from './drafts';

const patched = (settings: Settings, patch: Patch = {}): Settings =>
  Object.fromEntries(
    Object.entries({ ...settings, ...patch }).flatMap(([key, value]) => (value === null ? [] : [[key, value]])),
  );

/**
 * The sheet's settings with the user's changes, and the way to change them. Only the keys that the user changed are kept,
 * so that two players who set different things at once both have their way.
 */
export function useSettings(
  { connection, event: { room, you } }: RoomProps,
  patch: Patch | undefined,
): [Settings, (settings: Settings) => void] {
  const { code } = connection;
  const settings = patched(without(room.settings, 'players'), you.seats.length > 0 ? patch : undefined);
  const change = (next: Settings): void => {
    const changed = unique([...Object.keys(settings), ...Object.keys(next)]).filter(
      (key) => next[key] !== settings[key],
    );
    const added = Object.fromEntries(changed.map((key) => [key, next[key] ?? null]));
    if (changed.length > 0) changeDrafts(code, (now) => ({ patch: { ...now.patch, ...added } }));
  };

  const sending = useRef(false);
  const [answers, setAnswers] = useState(0);
  const online = useObserved(connection.link) === 'online';
  const wanted = JSON.stringify(patch);
  useTask(online && patch ? `${room.number} ${answers} ${wanted}` : undefined, () => {
    if (sending.current) return;
    const forget = (): void =>
      changeDrafts(code, (now) => (JSON.stringify(now.patch) === wanted ? { patch: undefined } : {}));
    sending.current = true;
    connection
      .ask('settings', { number: room.number, settings })
      .then(forget, (error: EngineError) => {
        if (error.code === 'room.stale') return;
        forget();
        showError(error);
      })
      .finally(() => {
        sending.current = false;
        setAnswers((count) => count + 1);
      });
  });
  return [settings, change];
}
