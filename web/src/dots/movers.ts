import type { DotsView } from '../engine/protocol';
import { boxesOf } from './grid';

/**
 * Who draws each of the lines that wait for the engine, and then who is to move after them. It is the one rule that the
 * page repeats, since such lines are shown while there is no engine to ask.
 */
export function moversOf(view: DotsView, pending: string[]): number[] {
  const open = new Set(view.legal);
  const boxes = pending.length > 0 ? boxesOf(view) : [];
  let mover = view.turn;
  const later = pending.map((line) => {
    open.delete(line);
    const closes = boxes.some(({ sides }) => sides.includes(line) && !sides.some((side) => open.has(side)));
    if (!closes) mover = (mover % view.players) + 1;
    return mover;
  });
  return [view.turn, ...later];
}
