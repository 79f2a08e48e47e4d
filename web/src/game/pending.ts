import { engine } from '../engine';
import { rememberView } from '../engine/hooks';
import type { View } from '../engine/protocol';
import { useTask } from '../task';
import { showError } from '../ui/notice';

/** Has the engine play a move that was tapped. Tapped moves are saved first, so they outlast a reload or a lost engine. */
export function usePendingMove(
  position: string | undefined,
  move: string | undefined,
  onPlayed: (next: View) => void,
  onRefused: () => void,
): void {
  useTask(position && move && `${move} ${position}`, (signal) => {
    if (!position || !move) return;
    engine.ask('play', { position, move }, { signal }).then(
      (next) => {
        rememberView(next);
        onPlayed(next);
      },
      (error: Error) => {
        onRefused();
        showError(error);
      },
    );
  });
}
