import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useObserved } from '../observable';
import { useTask } from '../task';
import { type RoomProps, useConnection } from './connection';
import { useFinishedGames } from './finished';
import { wasSeated } from './keys';
import { knownRooms, listedRooms, useListing } from './listing';

/** The others see a look as a short visit, so a room is left alone for this long after one. */
const REST_MS = 60_000;
const lookedAt = new Map<string, number>();

function Collect({ onDone, ...props }: RoomProps & { onDone(): void }): null {
  useListing(props.event);
  useFinishedGames(props);
  useTask(props.event.you.finished.length === 0 ? 'done' : undefined, onDone);
  return null;
}

function Look({ code, onDone }: { code: string; onDone(): void }): JSX.Element | null {
  const connection = useConnection(code);
  const event = useObserved(connection.event);
  useTask(useObserved(connection.refusal)?.code, onDone);
  return event ? <Collect connection={connection} event={event} onDone={onDone} /> : null;
}

/** Looks into the rooms of this browser's games, one at a time, to fetch those that ended while it was away. */
export function CatchUp(): JSX.Element | null {
  const [openedAt] = useState(Date.now);
  const [, setLooks] = useState(0);
  const isDue = (code: string): boolean => wasSeated(code) && (lookedAt.get(code) ?? 0) < openedAt - REST_MS;
  const [code] = listedRooms(useObserved(knownRooms)).find(([each, { kind }]) => kind === 'game' && isDue(each)) ?? [];
  if (!code) return null;
  const done = (): void => {
    lookedAt.set(code, Date.now());
    setLooks((looks) => looks + 1);
  };
  return <Look key={code} code={code} onDone={done} />;
}
