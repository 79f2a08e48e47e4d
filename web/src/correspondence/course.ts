import { engine } from '../engine';
import type { View } from '../engine/protocol';
import { writtenMoves } from '../game/record';
import { standInFor } from '../game/result';
import { t } from '../i18n';

// A game as the list of what its players did, so that two copies of it can be compared, and one can be replayed.

export interface Step {
  player: number;
  /** Absent for a resignation. */
  move?: string;
  /** The move with its draws. */
  written?: string;
  /** How many moves came before it. */
  ply: number;
  /** Whether the bot made it for a player who had resigned. */
  byStandIn?: boolean;
}

export interface Course {
  /** Before the first move, with the settings and the deal. */
  start: View;
  steps: Step[];
  end: View;
}

function stepsOf({ position, history, score: { resigned = [], forfeit } }: View): Step[] {
  const written = writtenMoves(position);
  const resignationsAt = (at: number): Step[] =>
    resigned.filter(({ ply }) => ply === at).map(({ player, ply }) => ({ player, ply }));
  const moves = history.flatMap(({ player, move }, ply) => {
    const byStandIn = resigned.some((left) => left.player === player && left.ply <= ply);
    return [...resignationsAt(ply), { player, move, written: written[ply], ply, byStandIn }];
  });
  const ply = history.length;
  return [...moves, ...resignationsAt(ply), ...(forfeit ? [{ player: forfeit.player, ply }] : [])];
}

/** The engine writes the file anew, so that two spellings of one game compare as equal. */
export async function courseOf(position: string, signal: AbortSignal): Promise<Course> {
  const end = await engine.ask('view', { position }, { signal });
  return { start: await engine.ask('view', { position, ply: 0 }, { signal }), steps: stepsOf(end), end };
}

/** How many steps two games with one start have in common. */
export function sharedSteps({ steps }: Course, other: Course): number {
  const parting = steps.findIndex(
    ({ player, written }, index) => player !== other.steps[index]?.player || written !== other.steps[index].written,
  );
  return parting < 0 ? steps.length : parting;
}

/**
 * Plays the steps that `known` lacks, or else all of them, with the draws that the deal gives. Returns why that does not
 * lead to the course's end, if it does not.
 */
export async function faultOf(
  { start, steps, end }: Course,
  known: Course | undefined,
  signal: AbortSignal,
): Promise<string | undefined> {
  let view: View | undefined = known?.end ?? start;
  for (const step of steps.slice(known?.steps.length)) {
    const { player, move, written, ply } = step;
    // The engine has found each move legal in reading the file. That is all there is to one that draws nothing, and a large
    // board has over a thousand of them.
    if (move !== undefined && written === move && step !== steps.at(-1)) {
      view = undefined;
      continue;
    }
    view ??= await engine.ask('view', { position: end.position, ply }, { signal });
    const position: string = view.position;
    // Only the mover may change the game, or two links could each continue it.
    if (view.over || player !== view.turn) return t('byLink.altered.turn');
    view = await (move === undefined
      ? engine.ask('resign', { position, player }, { signal })
      : engine.ask('play', { position, move }, { signal }));
    if (move !== undefined && writtenMoves(view.position)[ply] !== written)
      return t('byLink.altered.draw', { number: ply + 1 });
  }
  const awaitsStandIn = !end.over && standInFor(end, end.turn);
  return view?.position === end.position && !awaitsStandIn ? undefined : t('byLink.altered.form');
}
