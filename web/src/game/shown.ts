import { useRef, useState } from 'preact/hooks';
import type { View } from '../engine/protocol';
import { useTask } from '../task';
import { prefersStillness } from '../ui/motion';
import { gameOf } from './adapter';

const LINGER_MS = { own: 450, watched: 1200 };

/** Whose board to show: the mover's, until the user picks another. With `watched`, a move stays in sight a while first. */
export function useShownBoard(
  view: View | undefined,
  watched?: (player: number) => boolean,
): [number, (player: number) => void] {
  const [picked, setPicked] = useState<{ position?: string; player: number }>();
  const lastMover = view?.history.at(-1)?.player;
  const plies = view?.history.length ?? NaN;
  const counted = useRef({ plies, justMoved: false });
  if (!Object.is(counted.current.plies, plies))
    counted.current = { plies, justMoved: plies === counted.current.plies + 1 };
  const lingers =
    view && gameOf(view).boardPerPlayer && watched && lastMover && counted.current.justMoved && !prefersStillness();
  const show = (player: number): void => setPicked({ position: view?.position, player });

  useTask(lingers && picked?.position !== view.position ? view.position : undefined, (signal) => {
    const timer = setTimeout(() => show(view?.turn ?? 1), LINGER_MS[watched?.(lastMover ?? 1) ? 'watched' : 'own']);
    signal.addEventListener('abort', () => clearTimeout(timer));
  });
  if (picked && picked.position === view?.position) return [picked.player, show];
  return [lingers ? lastMover : (view?.turn ?? 1), show];
}
