import { useState } from 'preact/hooks';
import { useAnswer } from '../engine/hooks';
import type { View } from '../engine/protocol';
import { useTask } from '../task';
import { viewKeys } from './record';

/** An earlier position that the user looks at, until the game moves on. */
export function useLookBack(live: View | undefined): { earlier?: View; goTo(ply: number): void } {
  const [wanted, setWanted] = useState<{ position?: string; ply: number }>();
  useTask(live?.position, () => setWanted(undefined));
  const looking = live && wanted?.position === live.position && wanted.ply < live.history.length;
  return {
    earlier: useAnswer('view', looking ? viewKeys(live.position, wanted.ply) : undefined).latest,
    goTo: (ply) => setWanted({ position: live?.position, ply }),
  };
}
